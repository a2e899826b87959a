// Results: the regions marked data-live follow the server for as long as anything is data-pending.
import { pageFrom } from "./requests.js";

const MAX_POLL_MS = 8000;

const shown = new Map([...document.querySelectorAll("[data-live]")].map((each) => [each.id, each.innerHTML]));
let timer;
let generation = 0;

export function showLive(page, delay = 300) {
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
    if (own === generation) page ? showLive(page, longer) : follow(MAX_POLL_MS);
  }, delay);
}

follow(300);
