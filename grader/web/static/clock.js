// A sitting's countdown. The server says how many seconds are left, so the browser's date and time play no part.

const TICK_MS = 250;
const ASK_EVERY_MS = 20000;
const ASK_AT_THE_END_MS = 4000;
const ASK_TIMEOUT_MS = 15000;
const NEWS_MS = 15000;
const SAVE_IN_LAST_SECONDS = 3;
const SHORT_SECONDS = 300;
const WARN_AT_MINUTES = [1, 5, 15];
const STALE = "You have newer work on this in another tab. Go back to that tab: if you type here, this older work is handed in instead.";
const OFFLINE = "What the server had saved will be handed in. If some of your work is not saved, keep this page open and tell staff.";

const face = document.getElementById("clock");
const timer = face.querySelector("[role=timer]");
const note = document.getElementById("clock-note");
const news = document.getElementById("clock-news");
// The clock also shows above other work, which it leaves alone.
const form = face.dataset.item ? document.querySelector("form[data-draft]") : null;
const stateAtLoad = face.dataset.state;

// On the page's own stopwatch. The server counted from about when its reply began.
let end = performance.getEntriesByType("navigation")[0].responseStart + 1000 * face.dataset.seconds;
let shown = secondsLeft();
let askedAt = performance.now();
let isAsking = false;
let edits = 0;
let newsTimer;

function secondsLeft() {
  return Math.max(0, Math.ceil((end - performance.now()) / 1000));
}

function asText(seconds) {
  const pad = (number) => String(number).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)} left`;
}

// A screen reader says these at once. It reads the countdown only when asked.
function tell(text, stays = false) {
  clearTimeout(newsTimer);
  news.textContent = text;
  if (!stays) newsTimer = setTimeout(() => (news.textContent = ""), NEWS_MS);
}

function announce(before, left) {
  const minutes = WARN_AT_MINUTES.find((each) => left <= 60 * each && 60 * each < before);
  if (!left) tell("Time is up.");
  else if (!before) tell("Staff have given you more time. You can go on.");
  else if (left > before + 30) tell("Staff have given you more time.");
  else if (minutes) tell(minutes === 1 ? "Less than a minute is left." : `Less than ${minutes} minutes are left.`);
}

function tick() {
  const left = secondsLeft();
  if (left !== shown) {
    announce(shown, left);
    if (left <= SAVE_IN_LAST_SECONDS) dispatchEvent(new Event("save-now"));
    shown = left;
  }
  if (!left && face.dataset.state === "running") {
    face.dataset.state = "ending";
    note.textContent = "What you saved is being handed in.";
  }
  const text = left ? asText(left) : "Time is up";
  if (timer.textContent !== text) timer.textContent = text;
  face.classList.toggle("is-short", left <= SHORT_SECONDS);
  if (form) form.inert = !left;
  const pause = face.dataset.state === "ending" ? ASK_AT_THE_END_MS : ASK_EVERY_MS;
  if (performance.now() > askedAt + pause) ask();
}

async function fetchFace(aboutDrafts) {
  const query = aboutDrafts && form ? `&drafts_of=${encodeURIComponent(face.dataset.item)}` : "";
  try {
    const response = await fetch(face.dataset.address + query, { signal: AbortSignal.timeout(ASK_TIMEOUT_MS) });
    // Staff have taken the limit away, or renamed the assignment.
    if (response.status === 404) location.reload();
    return new DOMParser().parseFromString(await response.text(), "text/html").getElementById("clock");
  } catch {
    return null;
  }
}

async function ask(aboutDrafts = false) {
  if (isAsking && !aboutDrafts) return;
  isAsking = true;
  const editsBefore = edits;
  const fresh = await fetchFace(aboutDrafts);
  isAsking = false;
  askedAt = performance.now();
  if (!fresh) {
    if (face.dataset.state === "ending") note.textContent = `The server cannot be reached. ${OFFLINE}`;
    return;
  }
  if (isOutdated(fresh.dataset.state)) return location.reload();
  follow(fresh);
  if (edits === editsBefore && isOlderThan(fresh.dataset)) tell(STALE, true);
}

// Whether the page shows its work as open when it has been handed in, or the other way round.
function isOutdated(state) {
  if (state === stateAtLoad || state === "ending" || document.querySelector("[data-unsaved]")) return false;
  return Boolean(face.dataset.item) || location.pathname === "/";
}

function follow(fresh) {
  const freshEnd = performance.now() + 1000 * fresh.dataset.seconds;
  // A slow reply makes the end look later than it is, so a small gain is passed over.
  if (freshEnd < end || freshEnd > end + ASK_TIMEOUT_MS) end = Number(fresh.dataset.seconds) ? freshEnd : Math.min(end, freshEnd);
  if (secondsLeft() || fresh.dataset.state !== "running") {
    face.dataset.state = fresh.dataset.state;
    const freshNote = fresh.querySelector("#clock-note");
    if (note.innerHTML !== freshNote.innerHTML) note.replaceChildren(...freshNote.childNodes);
  }
  tick();
}

function isOlderThan({ newestEditor, newestVersion }) {
  return newestEditor && newestEditor !== form.elements.editor.value && newestVersion !== form.elements.base.value;
}

form?.addEventListener("input", () => {
  edits += 1;
  if (news.textContent === STALE) tell("");
});
// The stopwatch can stand still while a laptop sleeps, and another tab may have been typed in.
document.addEventListener("visibilitychange", () => document.hidden || ask(true));
addEventListener("focus", () => ask(true));
addEventListener("online", () => ask());
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--clock-height", `${target.offsetHeight}px`);
}).observe(face.parentElement);
setInterval(tick, TICK_MS);
tick();
