// Every page works without this. It adds saving as you type, results without a reload, and editor keys.
"use strict";

const SAVE_AFTER_MS = 1000;
const RETRY_MS = 3000;
const SAVE_TIMEOUT_MS = 5000;
const MAX_POLL_MS = 8000;
const INDENT = "    ";
const OFFLINE = "The server cannot be reached.";

async function pageFrom(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function problemIn(page, status) {
  const problem = page.getElementById("problem")?.textContent;
  if (status === 401 && problem) return `${problem} Keep this tab open, and sign in from a new one.`;
  // Without our own page, it is a proxy that answered.
  return problem ?? (status >= 500 ? OFFLINE : "The server refused that.");
}

// A sign-in link keeps its token after the #, which only this page can read.
function fillSignIn() {
  const field = document.getElementById("token");
  if (field && location.hash.startsWith("#mlg_")) {
    field.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    field.form.querySelector("button").focus();
  }
}

// Results: the regions marked data-live follow the server for as long as anything is data-pending.
const liveRegions = (() => {
  const shown = new Map([...document.querySelectorAll("[data-live]")].map((each) => [each.id, each.innerHTML]));
  let timer;
  let generation = 0;

  function show(page, delay = 300) {
    for (const [id, before] of shown) {
      const fresh = page.getElementById(id);
      if (fresh && fresh.innerHTML !== before) {
        shown.set(id, fresh.innerHTML);
        for (const each of fresh.querySelectorAll("noscript")) each.remove();
        document.getElementById(id).replaceChildren(...fresh.childNodes);
      }
    }
    dispatchEvent(new Event("results"));
    follow(delay);
  }

  function follow(delay) {
    clearTimeout(timer);
    const own = ++generation;
    if (!document.querySelector("[data-pending]")) return;
    timer = setTimeout(async () => {
      const response = await fetch(`${location.pathname}?wait=20`).catch(() => null);
      const page = response?.ok && (await pageFrom(response));
      const longer = Math.min(delay * 1.5, MAX_POLL_MS);
      if (own === generation) page ? show(page, longer) : follow(MAX_POLL_MS);
    }, delay);
  }

  follow(300);
  return { show };
})();

function warn(text) {
  const banner = document.getElementById("alert");
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = !text;
}

// The reply's page and, unless the request did what it was for, why not. It never throws.
async function post(address, body, signal) {
  try {
    const response = await fetch(address, { method: "POST", body, signal });
    const page = await pageFrom(response);
    return { page, url: response.url, problem: response.ok ? "" : problemIn(page, response.status) };
  } catch {
    return { problem: OFFLINE };
  }
}

function askToConfirm(cautions) {
  const dialog = document.getElementById("confirm");
  document.getElementById("confirm-list").replaceChildren(...cautions.children);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

// Hands in, asking first if the server has cautions. The reply is null if the student went back.
async function postConfirmed(address, body) {
  for (;;) {
    const reply = await post(address, body);
    const cautions = reply.page?.getElementById("cautions");
    if (!cautions) return reply;
    if (!(await askToConfirm(cautions))) return null;
    body.set("confirmed", reply.page.querySelector("[name=confirmed]").value);
  }
}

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
class WorkForm {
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
    this.stored(sent, "Saved, not handed in");
    // So that a reload opens this tab's draft, and not another's.
    history.replaceState(null, "", `?draft=${this.editor}${location.hash}`);
    showDrafts(reply.page);
  }

  stored(sent, status) {
    this.savedEdits = sent;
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
    event.preventDefault();
    if (event.submitter?.hasAttribute("formaction")) {
      this.edited();
      return this.enqueue(() => this.save());
    }
    if (this.form.hasAttribute("aria-busy")) return;
    this.form.setAttribute("aria-busy", "true");
    this.say("Handing in…");
    this.enqueue(() => this.handIn()).finally(() => this.form.removeAttribute("aria-busy"));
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
    liveRegions.show(reply.page);
    showDrafts(reply.page);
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

function uploadInPlace(form, work) {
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

// A refusal is shown in the form itself, which keeps what was typed.
function sendInPlace(form) {
  const notice = Object.assign(document.createElement("p"), { id: "problem", className: "notice bad", role: "alert" });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const reply = await post(form.action, new FormData(form, event.submitter));
    if (!reply.problem) return location.assign(reply.url);
    form.removeAttribute("aria-busy");
    document.getElementById("problem")?.remove();
    notice.textContent = reply.problem;
    form.append(notice);
    notice.scrollIntoView({ block: "nearest" });
  });
}

function improveEditor(editor) {
  const gutter = editor.previousElementSibling;
  let isLeaving = false;

  // A line that feedback is about is marked for as long as it stands as it was handed in.
  function markedLines(lines) {
    const marked = new Set();
    for (const button of document.querySelectorAll("[data-line]")) {
      const isCurrent = lines[button.dataset.line - 1] === button.dataset.code;
      button.classList.toggle("is-current", isCurrent);
      if (isCurrent) marked.add(Number(button.dataset.line));
    }
    return marked;
  }

  function numberLines() {
    const lines = editor.value.split("\n");
    const marked = markedLines(lines);
    const number = (line) => Object.assign(document.createElement(marked.has(line) ? "mark" : "span"), { textContent: line });
    gutter.replaceChildren(...lines.flatMap((_, index) => [number(index + 1), "\n"]), "\n");
    gutter.scrollTop = editor.scrollTop;
    const hint = document.getElementById("marked");
    hint.textContent = marked.size ? `The feedback is about ${[...marked].map((line) => `line ${line}`).join(" and ")}.` : "";
    hint.hidden = !marked.size;
  }

  function goToLine(line) {
    const start = editor.value.split("\n").slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    editor.focus();
    editor.setSelectionRange(start, start);
    editor.scrollTop = (line - 4) * parseFloat(getComputedStyle(editor).lineHeight);
    editor.scrollIntoView({ block: "nearest" });
  }

  // Unlike setting the value, this keeps the browser's undo history.
  const type = (text) => document.execCommand("insertText", false, text);

  function indent(start, outwards) {
    if (!outwards && editor.selectionStart === editor.selectionEnd) return type(INDENT);
    const after = editor.value.indexOf("\n", Math.max(editor.selectionEnd - 1, editor.selectionStart));
    const lines = editor.value.slice(start, after < 0 ? undefined : after);
    const moved = outwards ? lines.replace(/^ {1,4}/gm, "") : lines.replace(/^(?=.)/gm, INDENT);
    const hadSelection = editor.selectionStart !== editor.selectionEnd;
    editor.setSelectionRange(start, start + lines.length);
    type(moved);
    if (hadSelection) editor.setSelectionRange(start, start + moved.length);
  }

  editor.addEventListener("keydown", (event) => {
    const line = editor.value.slice(0, editor.selectionStart).split("\n").pop();
    if (event.isComposing) return;
    if (event.key === "Tab" && !isLeaving) {
      event.preventDefault();
      indent(editor.selectionStart - line.length, event.shiftKey);
    } else if (event.key === "Enter") {
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) editor.form.requestSubmit();
      else type(`\n${line.match(/^[ \t]*/)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
    }
    if (event.key !== "Shift") isLeaving = event.key === "Escape";
  });
  // Whoever is only tabbing through the page passes straight on.
  editor.addEventListener("focus", () => (isLeaving = true));
  editor.addEventListener("click", () => (isLeaving = false));
  editor.addEventListener("input", numberLines);
  editor.addEventListener("scroll", () => (gutter.scrollTop = editor.scrollTop));
  addEventListener("results", numberLines);
  document.getElementById("feedback").addEventListener("click", ({ target }) => {
    if (target.dataset.line) goToLine(Number(target.dataset.line));
  });
  gutter.hidden = false;
  document.getElementById("keys")?.removeAttribute("hidden");
  numberLines();
}

function refuseLargeFiles(input) {
  input.addEventListener("change", () => {
    const limit = Number(input.dataset.limit);
    const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
    input.setCustomValidity(size > limit ? `That is larger than the limit of ${limit / 2 ** 20} MiB.` : "");
  });
}

fillSignIn();
addEventListener("hashchange", fillSignIn);
for (const form of document.querySelectorAll("form[data-draft]")) {
  const work = new WorkForm(form);
  document.querySelectorAll("form[data-upload]").forEach((upload) => uploadInPlace(upload, work));
}
document.querySelectorAll("form[data-decision]").forEach(sendInPlace);
document.querySelectorAll(".editor textarea").forEach(improveEditor);
document.querySelectorAll("input[data-limit]").forEach(refuseLargeFiles);
document.querySelectorAll(".secret").forEach((field) => field.select());
