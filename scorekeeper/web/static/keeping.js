// Keeping this page in the browser's cache, which on plain http is the only place for it. A reload out of range loses it.

import { base, eventData, recall, release, remember } from "./laptop.js";

const RENEW_MS = 24 * 3600 * 1000;
const FRAME_WAIT_MS = 20_000;
let renewing = false;

// A first visit has just fetched it all.
if (!recall("page")) remember("page", { release, at: Date.now() });

// A browser fetches a font only once some text needs it.
document.fonts.forEach((font) => font.load().catch(() => {}));

// Called when the laptop has just answered. The page is renewed daily, and at once for a new release, which then runs
// from the next scan on. Its files come first, so that a phone which leaves halfway still has one whole release.
export async function keepPage() {
  const latest = eventData().release;
  const kept = recall("page");
  if (renewing || (kept.release === latest && Math.abs(Date.now() - kept.at) < RENEW_MS)) return;
  renewing = true;
  try {
    for (const name of eventData().files) await download(`${base}static/${latest}/${name}`, "default");
    await download(base, "reload");
    await openUnseen(base);
    remember("page", { release: latest, at: Date.now() });
  } catch {
    // It is tried again when the laptop next answers.
  }
  renewing = false;
}

async function download(address, cache) {
  const response = await fetch(address, { cache, redirect: "error" });
  if (!response.ok) throw new Error(address);
  await response.arrayBuffer();
}

// WebKit will not open a page that a script has fetched, until that has been loaded as a page again.
async function openUnseen(address) {
  const frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    sandbox: "allow-same-origin",
    src: address,
  });
  await new Promise((loaded) => {
    frame.onload = loaded;
    setTimeout(loaded, FRAME_WAIT_MS);
    document.body.append(frame);
  });
  const opened = frame.contentDocument?.body?.dataset.release;
  frame.remove();
  if (!opened) throw new Error(address);
}

// Pulling down at the top reloads, and not every browser obeys the style that forbids it.
let touchedAt = 0;
addEventListener("touchstart", (touch) => (touchedAt = touch.touches[0].clientY), { passive: true });
addEventListener(
  "touchmove",
  (move) => {
    const pulling = move.touches.length === 1 && move.touches[0].clientY > touchedAt && visualViewport.scale === 1;
    const scrolls = move.composedPath().some((each) => each.scrollTop > 0 || each.classList?.contains("scroll"));
    if (pulling && !scrolls && move.cancelable) move.preventDefault();
  },
  { passive: false },
);
