// Saving work as its student types, and handing it in.
import { showLive } from "./live-regions.js";
import { OFFLINE, post, postConfirmed, warn } from "./requests.js";

const SAVE_AFTER_MS = 700;
const RETRY_MS = 3000;
const SAVE_TIMEOUT_MS = 5000;

// What the server has not got yet stays in this browser, in case the tab is closed or the phone discards it.
class UnsentCopies {
  constructor(form) {
    this.prefix = `${form.elements.csrf.value} ${form.dataset.draft} `;
  }

  keep(body) {
    this.use((store) => store.setItem(this.prefix + body.get("editor"), JSON.stringify([...body])));
  }

  forget(editor) {
    this.use((store) => store.removeItem(this.prefix + editor));
  }

  all() {
    const own = (store) => Object.keys(store).filter((key) => key.startsWith(this.prefix));
    return this.use((store) => own(store).map((key) => new URLSearchParams(JSON.parse(store[key])))) ?? [];
  }

  // Storage may be full or switched off. The warning on leaving the page still holds then.
  use(action) {
    try {
      return action(localStorage);
    } catch {
      return undefined;
    }
  }
}

// A form that saves as its student types, and is handed in without leaving the page until that has worked.
export class WorkForm {
  edits = 0;
  savedEdits = 0;
  timer = null;
  saveProblem = "";
  handInProblem = "";
  // One request at a time, so that an older draft never lands after a newer one.
  queue = Promise.resolve();

  constructor(form) {
    this.form = form;
    this.editor = form.elements.editor.value;
    this.copies = new UnsentCopies(form);
    form.addEventListener("input", () => {
      this.reportHandIn("");
      this.edited();
    });
    form.addEventListener("submit", (event) => this.submitted(event));
    addEventListener("beforeunload", (event) => this.isUnsaved && event.preventDefault());
    addEventListener("save-now", () => this.enqueue(() => this.save()));
    // A phone may discard a hidden tab without a word.
    document.addEventListener("visibilitychange", () => this.enqueue(() => this.save()));
    this.enqueue(() => this.recover());
  }

  get isUnsaved() {
    return this.savedEdits !== this.edits;
  }

  enqueue(task) {
    return (this.queue = this.queue.then(task, task));
  }

  say(text) {
    const status = this.form.querySelector("[data-status]");
    if (status.textContent !== text) status.textContent = text;
  }

  reportSave(problem) {
    this.saveProblem = problem && `Not saved. ${problem} What you typed is still here.`;
    warn(this.handInProblem || this.saveProblem);
  }

  // This stays up when saving works again: a draft earns nothing.
  reportHandIn(problem) {
    this.handInProblem = problem === OFFLINE ? `Not handed in. ${OFFLINE} Hand in again: the same work never counts twice.` : problem;
    warn(this.handInProblem || this.saveProblem);
  }

  edited() {
    this.edits += 1;
    this.form.toggleAttribute("data-unsaved", true); // The clock reloads no page that has this.
    this.copies.keep(new FormData(this.form));
    if (!this.saveProblem) this.say("Saving…");
    this.saveSoon(SAVE_AFTER_MS);
  }

  // Typing does not put the timer off, so someone who never pauses is saved too.
  saveSoon(delay) {
    this.timer ??= setTimeout(() => {
      this.timer = null;
      this.enqueue(() => this.save());
    }, delay);
  }

  sendDraft(body) {
    body.set("quietly", "1");
    return post(this.form.dataset.draft, body, AbortSignal.timeout(SAVE_TIMEOUT_MS)); // A hand-in waits for this.
  }

  async save() {
    if (!this.isUnsaved) return;
    const sent = this.edits;
    const reply = await this.sendDraft(new FormData(this.form));
    if (reply.problem) {
      this.reportSave(reply.problem);
      this.say("Not saved");
      return this.saveSoon(RETRY_MS);
    }
    this.stored(sent);
    // So that a reload opens this tab's draft, and not another's.
    history.replaceState(null, "", `?draft=${this.editor}${location.hash}`);
    showDrafts(reply.page);
  }

  stored(sent, status = this.form.dataset.saved ?? "Saved, not handed in") {
    this.savedEdits = sent;
    this.form.toggleAttribute("data-unsaved", this.isUnsaved);
    this.reportSave("");
    this.say(this.isUnsaved ? "Saving…" : status);
    if (!this.isUnsaved) this.copies.forget(this.editor);
  }

  // Send what an earlier page could not, as that page's draft, and open it.
  async recover() {
    let recovered = null;
    for (const body of this.copies.all()) {
      if (body.get("editor") === this.editor || (await this.sendDraft(body)).problem) continue;
      recovered = body.get("editor");
      this.copies.forget(recovered);
    }
    if (recovered && !this.edits) location.replace(`${location.pathname}?draft=${recovered}`);
  }

  submitted(event) {
    if (event.submitter?.matches("[data-run]")) return;
    event.preventDefault();
    if (event.submitter?.matches("[data-restore]")) return this.enqueue(() => this.restore(event.submitter));
    if (event.submitter?.hasAttribute("formaction")) {
      this.edited();
      return this.enqueue(() => this.save());
    }
    if (this.form.hasAttribute("aria-busy")) return;
    this.form.setAttribute("aria-busy", "true");
    this.say("Handing in…");
    this.enqueue(() => this.handIn()).finally(() => this.form.removeAttribute("aria-busy"));
  }

  // The server keeps what is typed as a draft, and opens the older code as another.
  async restore(button) {
    const sent = this.edits;
    const reply = await post(button.formAction, new FormData(this.form, button));
    if (reply.problem) return warn(reply.problem);
    this.stored(sent);
    history.replaceState(null, "", `${reply.url}#work`);
    location.reload();
  }

  async handIn() {
    const sent = this.edits;
    const reply = await postConfirmed(this.form.action, new FormData(this.form));
    this.reportHandIn(reply?.problem ?? "");
    if (!reply || reply.problem) {
      this.edited();
      return this.say("Not handed in");
    }
    this.stored(sent, "Handed in");
    if (!("inPlace" in this.form.dataset)) return location.assign(reply.url);
    showLive(reply.page);
    showDrafts(reply.page);
    dispatchEvent(new Event("handed-in"));
    const feedback = document.getElementById("feedback");
    feedback.scrollIntoView({ block: "nearest" });
    const score = feedback.querySelector(".points");
    if (score && !this.isUnsaved) this.say(`Handed in: ${score.textContent}`);
  }
}

function showDrafts(page) {
  const shown = document.getElementById("drafts");
  const fresh = page.getElementById("drafts");
  const versions = (list) => [...list.querySelectorAll("[name=version], [name=shown]")].map((each) => each.value).join();
  if (versions(fresh) !== versions(shown)) shown.replaceWith(fresh);
}

export function uploadInPlace(form, work) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    await work.enqueue(() => work.save());
    const reply = await postConfirmed(form.action, new FormData(form));
    form.removeAttribute("aria-busy");
    work.reportHandIn(reply?.problem ?? "");
    if (!reply || reply.problem) return;
    history.replaceState(null, "", `${reply.url}#feedback`);
    location.reload();
  });
}
