// The one page. The first key after the # names a screen, so moving about never needs the laptop.

import { fill, h, notice, settle } from "./dom.js";
import { homeScreen, routeToGame, sentScreen } from "./home.js";
import { keepPage } from "./keeping.js";
import { eventData, link, refreshEventData } from "./laptop.js";
import { lessonScreen } from "./lesson.js";
import { messageScreen, sendScreen } from "./message.js";
import { sendAll, sync } from "./outbox.js";
import { photoScreen } from "./photo.js";
import { gameScreen } from "./play.js";
import { refereeScreen } from "./referee.js";
import { rulesScreen } from "./rules.js";
import { fetchServed, servedScreen } from "./served.js";
import { startScreen } from "./start.js";
import { linkStrip } from "./strip.js";

const SCREENS = {
  home: homeScreen,
  new: startScreen,
  table: startScreen,
  sheet: gameScreen,
  sent: sentScreen,
  send: sendScreen,
  message: messageScreen,
  photo: photoScreen,
  referee: refereeScreen,
  rules: rulesScreen,
  lesson: lessonScreen,
  standings: servedScreen,
  me: servedScreen,
};
const TABS = { lesson: "rules" }; // for a screen with no tab of its own; the rest come under Play
const BEAT_MS = 2500;
const IDLE_BEATS = 4;

const [head, strip, body, foot] = ["head", "link", "body", "foot"].map((id) => document.getElementById(id));
const tabs = [...document.querySelectorAll("nav.pages a")];
const wanted = () => new URLSearchParams(location.hash.slice(1));
const route = () => [...wanted().keys()].slice(0, 1).find((name) => Object.hasOwn(SCREENS, name)) ?? "home";
let screen = {};
let beats = 0;

function firstVisitScreen() {
  const words = "This phone must reach the laptop once. After that it keeps the score anywhere.";
  return { head: h("h1", "Scorecard"), body: link.trouble && notice("warn", words) };
}

function draw() {
  screen = eventData() ? SCREENS[route()](wanted()) : firstVisitScreen();
  fill(head, screen.head);
  fill(strip, linkStrip());
  fill(body, screen.body);
  fill(foot, screen.foot);
  document.title = eventData()?.name ?? document.title;
  const named = (name) => tabs.find((tab) => tab.dataset.route === name);
  const current = named(TABS[route()] ?? route()) ?? named("home");
  for (const tab of tabs) tab.setAttribute("aria-current", tab === current ? "page" : "false");
  named("home").href = (current !== named("home") && routeToGame()) || "#home";
  named("referee").hidden = !eventData()?.games.some((game) => game.hand);
}

// The event's data is asked for first: that finds out whether the laptop answers, and brings the cookie.
async function talk(thoroughly) {
  if (document.hidden) return;
  if (thoroughly || link.trouble || SCREENS[route()] === startScreen) {
    if (!(await refreshEventData())) return;
    if (SCREENS[route()] === servedScreen) fetchServed(wanted());
    keepPage();
  }
  if (route() === "sheet") sync(wanted().get("sheet"));
  if (await sendAll()) refreshEventData();
}

function arrive() {
  // A browser takes the very address that is showing as a reload, so the code's own must never be the one showing.
  if (!location.hash) history.replaceState(null, "", "#home");
  body.scrollTop = 0;
  settle();
  draw();
  talk(true);
}

link.listeners.add(draw);
addEventListener("hashchange", arrive);
addEventListener("online", () => talk(true));
document.addEventListener("visibilitychange", () => talk(true));
setInterval(() => talk(++beats % IDLE_BEATS === 0), BEAT_MS);
addEventListener("keydown", (press) => {
  const onControl = press.key === "Enter" && press.target.closest("button, a");
  if (!onControl && !press.ctrlKey && !press.metaKey) screen.keys?.(press.key);
});
arrive();
