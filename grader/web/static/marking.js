// The marking screen's keys. The next answers are already in the page, so moving on waits for nothing:
// marks are sent behind it, one after another, and one that is refused comes back with the reason.
import { OFFLINE, pageFrom, problemIn, warn } from "./requests.js";

const RENEW_CLAIMS_MS = 60_000;
const dealt = document.getElementById("dealt");
const outbox = [];
const saving = new Set();
let isSending = false;

const forms = () => [...dealt.children];
const current = () => dealt.firstElementChild;
const numbers = (some) => [...some].map((form) => form.dataset.answer).join(" ");
const ticked = (form) => [...form.querySelectorAll('[name="line"]:checked')];
const csrf = () => document.querySelector('#finished [name="csrf"]').value;

function showScore(form) {
  const score = form.querySelector("[data-score]");
  if (!score) return;
  const sum = ticked(form).reduce((sum, line) => sum + Number(line.dataset.points), Number(score.dataset.start));
  const isJudged = ticked(form).length || form.elements.none.checked;
  score.textContent = isJudged ? Number(Math.max(0, Math.min(score.dataset.most, sum)).toFixed(2)) : "–";
}

function showCurrent() {
  const form = current();
  document.getElementById("finished").hidden = Boolean(form) || outbox.length > 0;
  for (const each of forms()) each.hidden = each !== form;
  if (!form) return;
  showScore(form);
  scrollTo(0, 0);
  (form.elements.points || form.querySelector(".answer")).focus({ preventScroll: true });
}

function copyMark(from, to) {
  const lines = ticked(from).map((line) => line.value);
  for (const line of to.querySelectorAll('[name="line"]')) line.checked = lines.includes(line.value);
  to.elements.comment.value = from.elements.comment.value;
  if (from.elements.twins && to.elements.twins) to.elements.twins.checked = from.elements.twins.checked;
}

// The answer on the screen stays as it is. Those behind it become what the server has dealt.
function takeUp(page, sent) {
  for (const id of ["progress", "finished"]) document.getElementById(id).replaceWith(page.getElementById(id));
  const shown = current();
  const fresh = [...page.getElementById("dealt").children];
  const isDone = (form) => [shown, ...saving].some((each) => each?.dataset.answer === form.dataset.answer);
  const added = document.getElementById("progress").dataset.added;
  const redrawn = added && shown === sent.form && fresh.find((form) => form.dataset.answer === shown.dataset.answer);
  for (const form of forms().slice(1)) if (!form.dataset.refused) form.remove();
  const refused = numbers(forms().slice(1)).split(" ");
  for (const form of fresh.filter((form) => !isDone(form) && !refused.includes(form.dataset.answer))) {
    form.hidden = true;
    dealt.append(form);
  }
  if (redrawn) {
    copyMark(shown, redrawn);
    for (const line of redrawn.querySelectorAll('[name="line"]')) line.checked ||= line.value === added;
    shown.replaceWith(redrawn);
  }
  if (redrawn || !shown) showCurrent();
}

async function deliver(sent) {
  const { body } = sent;
  body.set("in_place", "1");
  body.set("kept", numbers(forms()));
  body.set("saving", numbers([...saving].filter((form) => form !== sent.form)));
  if (current()?.hasAttribute("data-marked")) body.set("opened", current().dataset.answer);
  let response;
  try {
    response = await fetch(dealt.dataset.address, { method: "POST", body });
  } catch {
    throw new Error(`${OFFLINE} That was not saved; try again.`);
  }
  const page = await pageFrom(response);
  if (!response.ok) throw new Error(problemIn(page, response.status));
  if (response.redirected) {
    outbox.length = 0;
    return location.assign(response.url);
  }
  outbox.shift();
  if (body.get("action") === "save") saving.delete(sent.form);
  takeUp(page, sent);
}

function bringBack(sent, problem) {
  outbox.shift();
  if (sent.body.get("action") === "save") {
    saving.delete(sent.form);
    // Behind the answer on the screen, or the marker's next keys would go to the wrong one.
    sent.form.dataset.refused = "1";
    sent.form.hidden = true;
    dealt.insertBefore(sent.form, forms()[1] ?? null);
    problem = `An earlier mark was not saved, and its answer comes next: try again, or skip it. ${problem}`;
  }
  warn(problem);
  if (forms().length < 2) showCurrent();
}

async function send(action, form) {
  const body = form ? new FormData(form) : new FormData();
  body.set("csrf", csrf());
  body.set("action", action);
  outbox.push({ body, form });
  if (isSending) return;
  isSending = true;
  while (outbox.length) {
    const sent = outbox[0];
    await deliver(sent).catch((error) => bringBack(sent, error.message));
  }
  isSending = false;
}

function problemWith(form) {
  const { none, points } = form.elements;
  if (none) return ticked(form).length || none.checked ? "" : "Choose a line, or press 0 if none applies.";
  return points.value.trim() ? "" : "Type the points.";
}

function act(action, form) {
  const problem = action === "save" ? problemWith(form) : "";
  if (problem || !forms().some((each) => each !== form && each.dataset.refused)) warn(problem);
  if (problem) return;
  if (action === "save") saving.add(form);
  if (action === "save" || action === "skip") form.remove();
  send(action, form);
  if (action === "save" || action === "skip") showCurrent();
}

function toggle(box) {
  if (box) box.click();
}

function commandFor(event, form) {
  const { key, target } = event;
  const isTyping = target.matches('textarea, [name^="line_"]');
  if (key === "Escape") return () => form.querySelector(".answer").focus({ preventScroll: true });
  if (key === "Enter" && target.matches('[name^="line_"]')) return () => act("add", form);
  if (key === "Enter" && !event.shiftKey && !target.matches("a, button, summary")) return () => act("save", form);
  if (isTyping) return null;
  // By its place too, for keyboards whose top row needs Shift to give a digit.
  const digit = /^\d$/.test(key) ? key : event.code.match(/^Digit(\d)$/)?.[1];
  if (digit && form.elements.none) {
    return () => toggle(digit === "0" ? form.elements.none : form.querySelectorAll('[name="line"]')[digit - 1]);
  }
  return {
    a() {
      form.querySelector(".new-line").open = true;
      form.elements.line_text.focus();
    },
    c: () => form.elements.comment.focus(),
    g: () => toggle(form.elements.twins),
    s: () => act("skip", form),
    u: () => act("undo", form),
  }[key.toLowerCase()];
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const form = current();
  const command = form ? commandFor(event, form) : event.key.toLowerCase() === "u" && (() => act("undo"));
  if (!command) return;
  event.preventDefault();
  if (!event.repeat) command();
});

dealt.addEventListener("change", ({ target }) => {
  if (target.name === "line") target.form.elements.none.checked = false;
  if (target.name === "none") for (const line of ticked(target.form)) line.checked = false;
  showScore(target.form);
});

dealt.addEventListener("submit", (event) => {
  event.preventDefault();
  act(event.submitter.value, event.target);
});

document.querySelector("[data-keeps-answer]").addEventListener("click", ({ target }) => {
  const address = new URL(target.href);
  if (current()) address.searchParams.set("answer", current().dataset.answer);
  target.href = address;
});

addEventListener("beforeunload", (event) => saving.size && event.preventDefault());
addEventListener("pagehide", () => {
  navigator.sendBeacon(dealt.dataset.address, new URLSearchParams({ csrf: csrf(), action: "leave" }));
});
// Also at once, since the page before this one may have given up this marker's claims on leaving.
addEventListener("pageshow", () => setTimeout(() => send("renew"), 500));
setInterval(() => isSending || send("renew"), RENEW_CLAIMS_MS);
showCurrent();
