// Every page works without this. It adds saving as you type, results without a reload, and editor keys.
"use strict";

const SAVE_AFTER_MS = 700;
const SAVE_TIMEOUT_MS = 5000;
const MAX_POLL_MS = 8000;
const INDENT = "    ";
const OFFLINE = "The server cannot be reached.";

async function pageFrom(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function problemIn(page) {
  return page.getElementById("problem")?.textContent ?? "The server refused that.";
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

function saveAsYouGo(form) {
  const status = form.querySelector("[data-status]");
  const problem = form.querySelector("[data-problem]");
  let timer;
  let unsaved = false;
  // One request at a time, so that an older draft never lands after a newer one.
  let last = Promise.resolve();

  async function save() {
    if (!unsaved) return;
    const body = new FormData(form);
    const sent = timer;
    body.set("quietly", "1");
    const signal = AbortSignal.timeout(SAVE_TIMEOUT_MS); // A hand-in waits for this.
    const response = await fetch(form.dataset.draft, { method: "POST", body, signal }).catch(() => null);
    if (!response?.ok) {
      status.textContent = `Not saved. ${response ? problemIn(await pageFrom(response)) : OFFLINE}`;
      saveLater(MAX_POLL_MS);
    } else if (sent === timer) {
      unsaved = false;
      status.textContent = "Saved, not handed in";
    }
  }

  function saveLater(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => (last = last.then(save)), delay);
  }

  async function handIn(body) {
    const sent = timer;
    const response = await fetch(form.action, { method: "POST", body }).catch(() => null);
    const page = response && (await pageFrom(response).catch(() => null));
    const worked = Boolean(page && response.ok);
    form.removeAttribute("aria-busy");
    problem.hidden = worked;
    status.textContent = worked ? "Handed in" : "";
    if (!worked) {
      problem.textContent = page ? problemIn(page) : `${OFFLINE} Hand in again: the same code never counts twice.`;
      unsaved = true;
      return saveLater(SAVE_AFTER_MS);
    }
    if (sent === timer) unsaved = false;
    liveRegions.show(page);
    const feedback = document.getElementById("feedback");
    feedback.scrollIntoView({ block: "nearest" });
    const score = feedback.querySelector(".points");
    if (score) status.textContent = `Handed in: ${score.textContent}`;
  }

  form.addEventListener("input", () => {
    unsaved = true;
    saveLater(SAVE_AFTER_MS);
  });
  form.addEventListener("submit", (event) => {
    clearTimeout(timer);
    if (!("inPlace" in form.dataset)) return (unsaved = false);
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    status.textContent = "Handing in…";
    const body = new FormData(form);
    last = last.then(() => handIn(body));
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
}

function improveEditor(editor) {
  const gutter = editor.previousElementSibling;
  let isLeaving = false;

  function numberLines() {
    gutter.textContent = `${editor.value.split("\n").map((_, index) => index + 1).join("\n")}\n\n`;
    gutter.scrollTop = editor.scrollTop;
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
document.querySelectorAll("form[data-draft]").forEach(saveAsYouGo);
document.querySelectorAll(".editor textarea").forEach(improveEditor);
document.querySelectorAll("input[data-limit]").forEach(refuseLargeFiles);
document.querySelectorAll(".secret").forEach((field) => field.select());
