// Run, without leaving the page.
import { post } from "./requests.js";

export function runInPlace(form) {
  const region = document.getElementById("run");
  const spoken = Object.assign(document.createElement("p"), { className: "spoken" });
  spoken.setAttribute("aria-live", "polite");
  region.before(spoken);
  let isRunning = false;
  let next = null;

  function show(...nodes) {
    region.replaceChildren(...nodes);
    dispatchEvent(new Event("results"));
  }

  async function run(button) {
    isRunning = true;
    for (const each of [button, region]) each.setAttribute("aria-busy", "true");
    spoken.textContent = "Running…";
    if (!region.firstElementChild) show(Object.assign(document.createElement("p"), { className: "card soft", textContent: "Running…" }));
    dispatchEvent(new Event("save-now"));
    const body = new FormData(form, button);
    body.set("quietly", "1");
    const reply = await post(button.formAction, body);
    if (reply.problem) show(Object.assign(document.createElement("p"), { className: "notice bad", textContent: `Not run. ${reply.problem}` }));
    else show(...reply.page.getElementById("run").childNodes);
    spoken.textContent = reply.problem || `The run has ended. ${region.querySelector("[data-summary]")?.textContent ?? ""}`;
    for (const each of [button, region]) each.removeAttribute("aria-busy");
    bringIntoView();
    isRunning = false;
    // Asked for while the last one was going, so the code may have changed since.
    const again = next;
    next = null;
    if (again && form.elements.code.value !== body.get("code")) run(again);
  }

  // With the editor still above it, as far as both fit.
  function bringIntoView() {
    const top = region.getBoundingClientRect().top;
    const wanted = Math.min(region.offsetHeight, innerHeight * 0.4);
    if (top + wanted > innerHeight) scrollBy({ top: top + wanted - innerHeight });
  }

  form.addEventListener("submit", (event) => {
    if (!event.submitter?.matches("[data-run]")) return;
    event.preventDefault();
    if (isRunning) next = event.submitter;
    else run(event.submitter);
  });
  // In the capturing phase, so that the editor does not take the key first.
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.target.closest("a, dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) form.requestSubmit(document.getElementById("run-button"));
  }, true);
  addEventListener("handed-in", () => show());

  const preparing = new FormData();
  preparing.set("csrf", form.elements.csrf.value);
  post(`${document.getElementById("run-button").formAction}/prepare`, preparing);
}
