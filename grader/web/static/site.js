// What every page loads. Every page works without it.
import { post } from "./requests.js";
import { uploadInPlace, WorkForm } from "./work-form.js";

// A sign-in link keeps its token after the #, which only this page can read.
function fillSignIn() {
  const field = document.getElementById("token");
  if (field && location.hash.startsWith("#mlg_")) {
    field.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    field.form.querySelector("button").focus();
  }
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
document.querySelectorAll("input[data-limit]").forEach(refuseLargeFiles);
document.querySelectorAll(".secret").forEach((field) => field.select());
