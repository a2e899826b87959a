// Ace in the place of the form's text box, which stays in the form and always holds the same text.

const PLAIN = "mlgrade plain editor";
const INDENT = 4;
// These load parts of Ace that the page does not use, or take keys that the browser needs.
const UNWANTED_COMMANDS = ["showSettingsMenu", "openCommandPalette", "gotoline", "goToNextError", "goToPreviousError", "centerselection", "transposeletters", "jumptomatching"];

// Ace writes its styles into <style> elements, which the content policy forbids. A stylesheet made by a script of
// ours is allowed, so they go there: in a layer, which lets editor.css win, and without their inline pictures.
function adoptAceStyles() {
  const dom = ace.require("ace/lib/dom");
  const createElement = dom.createElement;
  const adopted = new Set();

  function adopt({ data: css }) {
    if (adopted.has(css)) return;
    adopted.add(css);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`@layer ace { ${css.replace(/url\([^)]*\)/g, "none")} }`);
    document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
  }

  dom.createElement = (tag, namespace) =>
    tag === "style" ? Object.assign(createElement("template"), { appendChild: adopt }) : createElement(tag, namespace);
}

// Storage may be switched off. The choice then lasts for this page.
function stored(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

// Code from a web page or a PDF may be indented with tabs or no-break spaces. They look like spaces, but Python refuses them.
function indentedWithSpaces(code) {
  const widen = (spaces, character) => spaces + " ".repeat(character === "\t" ? INDENT - (spaces.length % INDENT) : 1);
  return code.replace(/^[\t\p{Zs}]+/gmu, (indent) => [...indent].reduce(widen, ""));
}

export class CodeEditor {
  ace = null;
  marks = [];
  isLoading = false;

  constructor(box) {
    this.box = box;
    if (!window.ace || !document.adoptedStyleSheets) return;
    adoptAceStyles();
    this.ace = this.createAce();
    this.letTabOut();
    const choice = document.getElementById("plain-editor");
    choice.checked = stored((store) => store.getItem(PLAIN)) === "yes";
    choice.parentElement.hidden = false;
    choice.addEventListener("input", (event) => {
      event.stopPropagation(); // It is no edit of the work.
      stored((store) => (choice.checked ? store.setItem(PLAIN, "yes") : store.removeItem(PLAIN)));
      this.show(choice.checked);
    });
    document.getElementById("editor-tools").addEventListener("click", ({ target }) => {
      if (!target.dataset.command) return;
      this.ace.focus();
      this.ace.execCommand(target.dataset.command);
    });
    const wasTyping = document.activeElement === box;
    this.show(choice.checked);
    if (wasTyping && this.isAceShown) {
      this.ace.moveCursorToPosition(this.ace.session.doc.indexToPosition(box.selectionStart));
      this.ace.focus();
    }
  }

  get isAceShown() {
    return this.box.hidden;
  }

  createAce() {
    const container = document.createElement("div");
    this.box.after(container);
    const editor = ace.edit(container, {
      mode: "ace/mode/python",
      theme: { cssClass: "site-colours", cssText: "" },
      wrap: true,
      tabSize: INDENT,
      useSoftTabs: true,
      navigateWithinSoftTabs: false,
      newLineMode: "unix",
      useWorker: false,
      showPrintMargin: false,
      showFoldWidgets: false,
      displayIndentGuides: false,
    });
    editor.commands.removeCommands(Object.fromEntries(UNWANTED_COMMANDS.map((name) => [name, name])));
    editor.renderer.setScrollMargin(6, 6);
    // Browsers make whatever scrolls a stop for Tab.
    for (const bar of container.querySelectorAll(".ace_scrollbar")) bar.tabIndex = -1;
    editor.on("paste", (pasted) => (pasted.text = indentedWithSpaces(pasted.text)));
    editor.textInput.getElement().id = "code-keys";
    editor.textInput.getElement().setAttribute("aria-describedby", "marked keys");
    // Ace's own fields, as for searching, are no part of the form.
    container.addEventListener("input", (event) => event.stopPropagation());
    editor.on("change", () => {
      if (this.isLoading) return;
      this.box.value = editor.getValue();
      queueMicrotask(() => this.box.dispatchEvent(new Event("input", { bubbles: true })));
    });
    new ResizeObserver(() => editor.resize()).observe(container);
    return editor;
  }

  // Tab indents, but not after Esc, nor for someone who is only tabbing through the page.
  letTabOut() {
    const keys = this.ace.textInput.getElement();
    let isLeaving = false;
    this.ace.container.addEventListener("keydown", (event) => {
      if (event.target !== keys || event.key === "Shift") return;
      if (event.key === "Tab" && isLeaving) event.stopPropagation();
      isLeaving = event.key === "Escape";
    }, true);
    // Focus that comes while Tab is being pressed elsewhere came by that key.
    let isTabbing = false;
    document.addEventListener("keydown", (event) => (isTabbing = event.key === "Tab"), true);
    document.addEventListener("keyup", () => (isTabbing = false), true);
    keys.addEventListener("focus", () => (isLeaving = isTabbing));
    this.ace.on("mousedown", () => (isLeaving = false));
  }

  show(isPlain) {
    this.box.hidden = !isPlain;
    for (const each of [this.ace.container, document.getElementById("keys"), document.getElementById("editor-tools")]) each.hidden = isPlain;
    document.querySelector("label[for^=code]").htmlFor = isPlain ? "code" : "code-keys";
    if (!isPlain && this.ace.getValue() !== this.box.value) {
      this.isLoading = true;
      this.ace.session.setValue(this.box.value);
      this.isLoading = false;
    }
    this.ace.resize(true);
  }

  mark(lines) {
    const session = this.ace?.session;
    if (!session) return;
    for (const { row, marker } of this.marks) {
      session.removeMarker(marker);
      session.removeGutterDecoration(row, "marked");
    }
    const { Range } = ace.require("ace/range");
    this.marks = [...lines].map((line) => {
      const row = line - 1;
      session.addGutterDecoration(row, "marked");
      return { row, marker: session.addMarker(new Range(row, 0, row, Infinity), "marked-line", "fullLine") };
    });
  }

  goToLine(line) {
    if (this.isAceShown) {
      this.ace.gotoLine(line, 0, false);
      this.ace.focus();
    } else {
      const start = this.box.value.split("\n").slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      this.box.setSelectionRange(start, start);
      this.box.focus();
    }
    this.box.parentElement.scrollIntoView({ block: "nearest" });
  }
}
