// What every page does: keeps sending, and says plainly what has not reached the laptop.

import { fill, h, icon, listed } from "./dom.js";
import { ask, base, link } from "./laptop.js";
import { recordOf, sendAll, sheetIds, unsent } from "./outbox.js";

const BEAT_MS = 2500;
const IDLE_BEATS = 8;
const strip = document.getElementById("link");

// Also at once when the phone is unlocked or back in range.
export function regularly(action) {
  const run = () => document.hidden || action();
  setInterval(run, BEAT_MS);
  document.addEventListener("visibilitychange", run);
  addEventListener("online", run);
  run();
}

function showLink() {
  const waiting = sheetIds().flatMap((id) => unsent(recordOf(id)).map((step) => step.words));
  const words = [...new Set(waiting)];
  const what = words.length > 4 ? `${words.slice(0, 3).join(", ")} and ${words.length - 3} more` : listed(words);
  const safe = link.forgetful ? "Keep this page open until it goes." : "It is safe on this phone, and will go by itself.";
  const message = words.length ? `Not sent yet: ${what}. ${link.trouble} ${safe}` : link.trouble;
  fill(strip, link.trouble && h("p", icon("wifi-off"), h("span", message)));
}

link.listeners.add(showLink);
let beats = 0;
regularly(() => {
  sendAll();
  if (link.trouble || ++beats % IDLE_BEATS === 0) ask("hello");
});

// Out of range, a link would swap the game for the browser's error page.
document.addEventListener("click", (click) => {
  const target = click.target.closest("a[href]");
  if (!target || !link.trouble || target.pathname === `${base}play`) return;
  click.preventDefault();
  strip.animate({ opacity: [0.2, 1] }, 400);
  ask("hello").then((reply) => reply && location.assign(target.href));
});
