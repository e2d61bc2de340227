// The first screen, and the list of all that this phone has sent.

import { dayName, today } from "./days.js";
import { h, icon, listed, notice } from "./dom.js";
import { eventData } from "./laptop.js";
import { expected, records, unsent } from "./outbox.js";
import { unsentPhotoRows } from "./photo.js";
import { nextRound } from "./scores.js";

const SENT_ON_HOME = 3;
const TABLES_ABOVE_START = 4; // more would push it off the screen

function rowList(title, rows) {
  const line = (row) => {
    const words = [
      h(
        "span.grow",
        h("b", row.title),
        h("small", [row.detail, row.date && row.date !== today() && dayName(row.date)].filter(Boolean).join(" · ")),
        row.notes?.map((note) => h("small", note)),
      ),
      row.side && h("span.chip", { class: row.tone }, row.side),
    ];
    return row.link ? h("li.link", h("a", { href: `#${row.link}` }, words)) : h("li", words);
  };
  return rows.length > 0 && h("section", h("h2", title), h("ul.card.rows", rows.map(line)));
}

const newestFirst = () => records().sort(([, one], [, other]) => other.at - one.at);
const isKept = (sheet) => sheet?.keeping && sheet.open;

// From the Referee or the standings, Play leads straight back to the game that this phone keeps.
export function routeToGame() {
  const [id] = newestFirst().find(([, record]) => isKept(expected(record))) ?? [];
  return id && `#sheet=${id}`;
}

// The games of which this phone knows more than the laptop had when it last spoke.
function ownRows() {
  const known = new Set(eventData().sent.map((row) => row.link));
  const ahead = ([id, record]) =>
    record.view?.keeping &&
    (unsent(record).length || record.steps.some((step) => step.refused) || !known.has(`sheet=${id}`));
  return newestFirst()
    .filter(ahead)
    .map(([id, record]) => {
      const sheet = expected(record);
      const row = { title: sheet.title, detail: listed(sheet.columns.map((each) => each.name)), link: `sheet=${id}` };
      if (record.steps.some((step) => step.refused)) return { ...row, side: "Refused", tone: "bad" };
      if (sheet.open)
        return { ...row, open: true, side: sheet.game.rounds[nextRound(sheet) - 1]?.name ?? "Not handed in" };
      return {
        ...row,
        date: sheet.date,
        ...(unsent(record).length ? { side: "Not delivered", tone: "warn" } : sheet.fate),
      };
    });
}

const without = (rows, ...others) =>
  rows.filter((row) => !row.link || !others.flat().some((each) => each.link === row.link));

// A table that this phone has begun is no longer waiting for a scorer, whatever the laptop last said.
function begunTables() {
  const steps = records().flatMap(([, record]) => unsent(record));
  return steps.filter((step) => step.do === "start").map((step) => ({ link: `table=${step.table}` }));
}

function sentRows(own) {
  return [...unsentPhotoRows(), ...own.filter((row) => !row.open), ...without(eventData().sent, own, eventData().now)];
}

export function homeScreen() {
  const data = eventData();
  const own = ownRows();
  const withFate = (row) => data.sent.find((each) => each.link === row.link) ?? row;
  const now = [...own.filter((row) => row.open), ...without(data.now, own, begunTables()).map(withFate)];
  const sent = sentRows(own);
  const tables = without(data.tables, now, sent, begunTables()).map((each) => ({
    ...each,
    date: each.date || today(),
  }));
  const days = [...new Set(tables.map((table) => table.date))].sort().reverse();
  const tablesOf = (day) =>
    rowList(
      day === today() ? "Today's tables" : `Tables drawn on ${dayName(day)}`,
      tables.filter((table) => table.date === day).map((table) => ({ ...table, date: "" })),
    );
  const others = without(data.playing, now, own, tables);
  const leading = !now.length && !days.includes(today());
  const crowded = tables.filter((table) => table.date === today()).length > TABLES_ABOVE_START;
  const gameLinks = (selector, route, games, words) =>
    h(
      "div.tabs",
      games.map((game) => h(selector, { href: `#${route}=${encodeURIComponent(game.id)}` }, words + game.title)),
    );
  const taught = data.games.filter((game) => data.lessons[game.id]);
  return {
    head: [h("h1", data.name), h("p", data.me ? `Hello, ${data.me}` : "Keep the score at your table")],
    body: [
      data.announcement && h("p.notice", data.announcement),
      data.final && notice("good", "The results are final. Thank you for playing."),
      rowList("Your games", now),
      !data.final && [
        !crowded && days.filter((day) => day === today()).map(tablesOf),
        h(
          "section",
          h("h2", "Start a game"),
          gameLinks(`a.button.big${leading ? ".main" : ""}`, "new", data.games, ""),
        ),
        days.filter((day) => crowded || day !== today()).map(tablesOf),
        rowList("Follow a game", others),
      ],
      !data.me && others.length > 0 && h("p.note", "Lost your game? Open it above, or pick your name under Me."),
      rowList("Sent in", sent.slice(0, SENT_ON_HOME)),
      sent.length > SENT_ON_HOME && h("a.button", { href: "#sent" }, `See all ${sent.length}`),
      taught.length > 0 && h("section", h("h2", "New to the game?"), gameLinks("a.button", "lesson", taught, "Learn ")),
      !data.final &&
        h(
          "section",
          h("h2", "Played on paper?"),
          h("a.button", { href: "#photo" }, icon("camera"), "Send a photo of the sheet"),
        ),
    ],
  };
}

export function sentScreen() {
  return {
    head: [h("h1", "Sent in"), h("p", "A game counts once it is accepted.")],
    body: rowList("Games and photos", sentRows(ownRows())) || h("p.notice", "Nothing has been sent from this phone."),
  };
}
