// The whole sheet: for the keeper to correct and hand in, and for the rest of the table to follow.

import { button, h, icon, listed, notice } from "./dom.js";
import { roundDue } from "./drafts.js";
import { take } from "./outbox.js";
import { afterGame, result } from "./result.js";
import { entryText, figure, longestWord, nextRound, roundLine, shortName, totalOf } from "./scores.js";

const FIGURES_THAT_FIT = 24;
const FIGURES_TO_A_LETTER = 0.8; // the names are in smaller type

export const heading = (sheet, line, side) =>
  h("div.round", h("div.grow", h("h1", sheet.title), line && h("p", line)), side);

function status(sheet) {
  const notes = sheet.open ? [] : (sheet.fate?.notes ?? []);
  const lines = [sheet.status, ...notes].filter(Boolean).map((line) => h("p", line));
  return lines.length > 0 && h("div.notice", { class: !sheet.open && sheet.fate?.tone, role: "status" }, lines);
}

// A phone that has lost its cookie is a stranger to its own game.
function takingOver(id, sheet) {
  if (sheet.free)
    return button(".main.wide", "Keep the score on this phone", () => take(id, "taking over", { do: "take" }));
  if (!sheet.open || sheet.keeping || !sheet.columns.length) return null;
  return sheet.asking
    ? h("p.note", "You have asked for this game. Its scorer can hand it over, or the organizers can.")
    : button("", "This is my game: ask for it back", () => take(id, "your request", { do: "ask" }));
}

export function sheetScreen(id, sheet, go) {
  const mine = sheet.keeping && sheet.open;
  const next = nextRound(sheet);
  const coming = sheet.open && sheet.game.rounds[next - 1];
  const due = mine && sheet.game.rounds[roundDue(id, sheet) - 1];
  const finished = !next && !mine && sheet.columns.length > 0;
  return {
    head: heading(sheet, coming && [coming.name, ...roundLine(sheet, next)].join(" · ")),
    body: [
      status(sheet),
      sheet.free && takingOver(id, sheet),
      finished && [result(id, sheet, go), sheet.keeping && afterGame(id, sheet)],
      sheet.columns.length > 0 && grid(sheet, mine && go),
      mine && h("p.note", "Tap a score to correct it."),
      problemList(sheet, mine && go),
      !sheet.free && takingOver(id, sheet),
      mine &&
        h(
          "div.card.menu",
          button("", [icon("users"), sheet.game.dealt ? "Players and dealer" : "Players"], () => go({ at: "players" })),
          button("", [icon("smartphone"), "Hand over to another phone"], () => go({ at: "release" })),
          button("", [icon("trash-2"), "Give up this game"], () => go({ at: "abandon" })),
        ),
    ],
    foot: mine && button(".main.wide", due ? `Go to ${due.name.toLowerCase()}` : "Go to the result", () => go()),
  };
}

function grid(sheet, go) {
  const next = nextRound(sheet);
  const rounds = sheet.game.rounds.filter(
    (_, at) => at < next || sheet.columns.some((column) => column.entries[at] !== null),
  );
  // A sheet that fits keeps its names and totals in sight. A wider one scrolls sideways instead.
  const width = (column) =>
    Math.max(figure(totalOf(sheet, column)).length, 4, longestWord(shortName(sheet, column)) * FIGURES_TO_A_LETTER);
  const figures = sheet.columns.reduce((sum, column) => sum + width(column), 0);
  const row = (round) => {
    const number = sheet.game.rounds.indexOf(round) + 1;
    const faulty = (at) => sheet.problems.some((each) => each.round === number && each.columns.includes(at));
    return h(
      "tr",
      h(
        "th",
        { scope: "row" },
        go
          ? button(".pill", String(number), () => go({ round: number }), { "aria-label": `Correct ${round.name}` })
          : number,
      ),
      sheet.columns.map(({ entries }, at) => {
        const entry = entries[number - 1];
        return h(
          "td",
          {
            class: [faulty(at) && "bad", entry === "x" && "word"],
            onclick: go ? () => go({ round: number }, at) : null,
          },
          faulty(at) && icon("triangle-alert"),
          entryText(entry, round),
        );
      }),
    );
  };
  return h(
    "div.card",
    {
      class: figures > FIGURES_THAT_FIT ? "scroll" : "pinned",
      tabindex: "0",
      role: "region",
      "aria-label": "The scores",
    },
    h(
      "table.grid",
      h(
        "thead",
        h(
          "tr",
          h("th", h("span.unseen", sheet.game.unit)),
          sheet.columns.map((column) => h("th", { scope: "col" }, shortName(sheet, column))),
        ),
      ),
      h("tbody", rounds.map(row)),
      h(
        "tfoot",
        h(
          "tr",
          h("th", { scope: "row" }, "Total"),
          sheet.columns.map((column) => h("td", figure(totalOf(sheet, column)))),
        ),
      ),
    ),
  );
}

function finding(sheet, go, tone, { round, columns, message }) {
  const who = listed(columns.map((at) => shortName(sheet, sheet.columns[at])));
  const where = [round && sheet.game.rounds[round - 1].name, who].filter(Boolean).join(", ");
  return notice(
    [tone, "finding"],
    h("p.grow", where ? `${where}: ${message}` : message),
    go && round > 0 && button("", "Correct it", () => go({ round })),
  );
}

export function problemList(sheet, go, except = 0) {
  const shown = sheet.problems.filter((problem) => !except || problem.round !== except);
  return shown.map((problem) => finding(sheet, go, "bad", problem));
}

// What is possible but unusual is mentioned while the table still remembers that round, and stops nobody.
export function remarksOn(sheet, go, round) {
  const shown = sheet.remarks?.filter((remark) => round > 0 && remark.round === round);
  return shown?.map((remark) => finding(sheet, go, "warn", remark));
}

const QUESTIONS = {
  release: [
    "Hand over",
    "the handing over",
    "This phone stops keeping the score. On the other phone, open this game under Play and tap “Keep the score on this phone”.",
  ],
  abandon: ["Give up this game", "giving up", "The game will not be handed in, and none of it counts."],
};

export function sureScreen(id, sheet, go, wanted) {
  const action = wanted.get("at");
  const [verb, words, meaning] = QUESTIONS[action];
  return {
    head: heading(sheet, listed(sheet.columns.map((column) => column.name))),
    body: [
      h("h2", `${verb}?`),
      h("p", meaning),
      button(".main.wide", verb, () => (take(id, words, { do: action }), go())),
      button(".wide", "No, carry on", () => go()),
    ],
  };
}
