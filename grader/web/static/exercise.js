// An exercise's page: the editor, Run, and the lines that feedback is about.
import { CodeEditor } from "./editor.js";
import { runInPlace } from "./run.js";

const form = document.getElementById("code-form");
const editor = new CodeEditor(form.elements.code);

// A line is marked for as long as it stands as it did when it was run or handed in.
function markLines() {
  const lines = form.elements.code.value.split("\n");
  const marked = new Set();
  for (const button of document.querySelectorAll("[data-line]")) {
    const isCurrent = lines[button.dataset.line - 1] === button.dataset.code;
    button.classList.toggle("is-current", isCurrent);
    // A run is newer than the hand-in below it, so it alone says what is wrong now.
    const isLatest = button.closest("#run") || !document.querySelector("#run .card");
    if (isCurrent && isLatest) marked.add(Number(button.dataset.line));
  }
  editor.mark(marked);
  const hint = document.getElementById("marked");
  hint.textContent = marked.size ? `The feedback is about ${[...marked].sort((a, b) => a - b).map((line) => `line ${line}`).join(" and ")}.` : "";
  hint.hidden = !marked.size;
}

runInPlace(form);
form.addEventListener("input", markLines);
addEventListener("results", markLines);
document.getElementById("work").addEventListener("click", ({ target }) => {
  if (target.dataset.line) editor.goToLine(Number(target.dataset.line));
});
markLines();
