// What every page does: keeps sending, and says plainly what has not reached the laptop.

import { fill, h, icon, listed } from "./dom.js";
import { ask, base, eventTag, link } from "./laptop.js";
import { recordOf, sendAll, sheetIds, unsent } from "./outbox.js";

const BEAT_MS = 2500;
const IDLE_BEATS = 4;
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
  const safe = link.forgetful
    ? "Keep this page open until it goes."
    : "That is safe on this phone, and will be sent and checked later.";
  const message = words.length ? `${link.trouble} Not sent yet: ${what}. ${safe}` : link.trouble;
  const stuck = sheetIds().find((id) => recordOf(id).steps.some((step) => step.refused) && !location.hash.includes(id));
  fill(
    strip,
    link.trouble && h("p", icon("wifi-off"), h("span", message)),
    stuck &&
      h(
        "p",
        h(
          "span",
          "The laptop has refused part of a game. ",
          h("a", { href: `${base}play#sheet=${stuck}` }, "See what"),
        ),
      ),
  );
}

// From the Referee or the standings, Play leads straight back to the game that this phone keeps.
function aimPlay() {
  const keeping = sheetIds().filter((id) => recordOf(id).view?.keeping && recordOf(id).view.open);
  const [latest] = keeping.sort((one, other) => recordOf(other).at - recordOf(one).at);
  const play = document.querySelector("nav.pages a:first-child:not([aria-current])");
  if (play && latest) play.href = `${base}play#sheet=${latest}`;
}

// Tables and standings change while they are being looked at.
async function refresh() {
  if (!(await ask("hello")) || !("live" in document.getElementById("body").dataset)) return;
  const text = await fetch(location.href)
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if (fresh.body.dataset.event === eventTag)
    fill(document.getElementById("body"), ...fresh.getElementById("body").childNodes);
}

link.listeners.add(showLink);
showLink();
aimPlay();
let beats = 0;
regularly(() => {
  sendAll();
  if (link.trouble || ++beats % IDLE_BEATS === 0) refresh();
});
document.addEventListener("visibilitychange", () => document.hidden || refresh());

// Out of range, a link would swap the game for the browser's error page.
document.addEventListener("click", (click) => {
  const target = click.target.closest("a[href]");
  if (!target || !link.trouble || target.pathname === `${base}play`) return;
  click.preventDefault();
  strip.animate({ opacity: [0.2, 1] }, 400);
  ask("hello").then((reply) => reply && location.assign(target.href));
});
