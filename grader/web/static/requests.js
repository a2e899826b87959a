// Asking the server without leaving the page, and saying what went wrong.

export const OFFLINE = "The server cannot be reached.";

export async function pageFrom(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function problemIn(page, status) {
  const problem = page.getElementById("problem")?.textContent;
  if (status === 401 && problem) return `${problem} Keep this tab open, and sign in from a new one.`;
  // Without our own page, it is a proxy that answered.
  return problem ?? (status >= 500 ? OFFLINE : "The server refused that.");
}

export function warn(text) {
  const banner = document.getElementById("alert");
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = !text;
}

// The reply's page and, unless the request did what it was for, why not. It never throws.
export async function post(address, body, signal) {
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
export async function postConfirmed(address, body) {
  for (;;) {
    const reply = await post(address, body);
    const cautions = reply.page?.getElementById("cautions");
    if (!cautions) return reply;
    if (!(await askToConfirm(cautions))) return null;
    body.set("confirmed", reply.page.querySelector("[name=confirmed]").value);
  }
}
