// The whole sheet: for the keeper to correct and hand in, and for the rest of the table to follow.

import { button, h, icon, listed, notice, tooSoon } from "./dom.js";
import { namePicker } from "./names.js";
import { take } from "./outbox.js";
import { entryText, figure, nextRound, roundLine, shortName, totalOf } from "./scores.js";

const FIGURES_THAT_FIT = 24;
const heading = (sheet, line, side) => h("div.round", h("div.grow", h("h1", sheet.title), line && h("p", line)), side);

export function sheetScreen(id, sheet, go) {
  const mine = sheet.keeping && sheet.open;
  const next = nextRound(sheet);
  const coming = sheet.open && sheet.game.rounds[next - 1];
  const takeOver = () => take(id, "taking over", { do: "take" });
  return {
    head: heading(sheet, coming && [coming.name, ...roundLine(sheet, next)].join(" · ")),
    body: [
      sheet.status && h("div.notice", { class: sheet.delivered ? "good" : "quiet", role: "status" }, sheet.status),
      sheet.free && button(".main.wide", "Keep the score on this phone", takeOver),
      !next && !mine && sheet.columns.length > 0 && result(id, sheet),
      sheet.columns.length > 0 && grid(sheet, mine && go),
      mine && h("p.note", `Tap a ${sheet.game.unit} to correct it.`),
      problemList(sheet, mine && go),
      mine &&
        h(
          "div.card.menu",
          button("", [icon("users"), sheet.game.dealt ? "Players and dealer" : "Players"], () => go("players")),
          button("", [icon("smartphone"), "Hand over to another phone"], () => go("release")),
          button("", [icon("trash-2"), "Give up this game"], () => go("abandon")),
        ),
    ],
    foot:
      mine &&
      button(".main.wide", next ? `Go to ${sheet.game.rounds[next - 1].name.toLowerCase()}` : "Go to the result", () =>
        go(null),
      ),
  };
}

function grid(sheet, go) {
  const next = nextRound(sheet);
  const rounds = sheet.game.rounds.filter(
    (_, at) => at < next || sheet.columns.some((column) => column.entries[at] !== null),
  );
  // A sheet that fits keeps its names and totals in sight. A wider one scrolls sideways instead.
  const figures = sheet.columns.reduce((sum, column) => sum + Math.max(figure(totalOf(sheet, column)).length, 4), 0);
  const row = (round) => {
    const number = sheet.game.rounds.indexOf(round) + 1;
    const faulty = (at) => sheet.problems.some((each) => each.round === number && each.columns.includes(at));
    return h(
      "tr",
      { onclick: go ? () => go(number) : null },
      h(
        "th",
        { scope: "row" },
        go ? button(".pill", String(number), null, { "aria-label": `Correct ${round.name}` }) : number,
      ),
      sheet.columns.map(({ entries }, at) => {
        const entry = entries[number - 1];
        return h(
          "td",
          { class: [faulty(at) && "bad", entry === "x" && "word"] },
          faulty(at) && icon("triangle-alert"),
          entryText(entry, round),
        );
      }),
    );
  };
  return h(
    "div.card",
    { class: figures > FIGURES_THAT_FIT ? "scroll" : "pinned", tabindex: "0", role: "region", "aria-label": "The scores" },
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
    go && round > 0 && button("", "Correct it", () => go(round)),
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

function result(id, sheet) {
  const confirm = (column) => take(id, "your confirmation", { do: "confirm", column, content: sheet.content });
  const line = (column, at) =>
    h(
      "li",
      h(
        "span.grow",
        h("b", column.name),
        sheet.asides?.[at] && h("small", sheet.asides[at]),
        !column.listed && h("small", "Not on the list yet"),
        column.confirmed && h("small.agreed", "Agrees"),
      ),
      sheet.winners?.includes(at) && h("span.medal.first", { role: "img", "aria-label": "Winner" }, icon("trophy")),
      sheet.mayConfirm &&
        !column.confirmed &&
        button(".pill", "I agree", () => confirm(at), { "aria-label": `${column.name}: I agree` }),
      h("span.score", figure(totalOf(sheet, column))),
    );
  return [
    sheet.mayConfirm && h("p.note", "Is this right? Tap “I agree” beside your own name."),
    h("ul.card.rows", { "aria-label": "The result" }, sheet.columns.map(line)),
  ];
}

export function lastScreen(id, sheet, go) {
  const handIn = () => tooSoon() || take(id, "the handing in", { do: "hand_in" });
  return {
    head: heading(
      sheet,
      "Read these out before you hand in.",
      button(".on-felt", [icon("table-2"), "Sheet"], () => go("sheet")),
    ),
    body: [problemList(sheet, go), result(id, sheet), remarksOn(sheet, go, sheet.game.rounds.length)],
    // The note lies where the last button was, so that no second tap hands in unread.
    foot: [
      button(".main.wide", "Hand in", handIn),
      h("p.note.under", "The sheet is then locked, and goes to the organizers."),
    ],
  };
}

let renaming = null;

export function playersScreen(id, sheet, go) {
  const names = sheet.columns.map((column) => column.name);
  const round = nextRound(sheet);
  const pick = (name) => {
    if (names.includes(name)) return;
    const column = renaming ?? names.length;
    take(
      id,
      `the name ${name}`,
      renaming === null ? { do: "join", column, name, round } : { do: "name", column, name },
    );
    renaming = null;
    go("players");
  };
  const line = (name, column) =>
    h(
      "li",
      h("b.grow", name),
      sheet.game.dealt &&
        button(".pill", "Dealt first", () => take(id, "the dealer", { do: "dealer", column }), {
          "aria-pressed": sheet.dealers[0] === column,
          "aria-label": `${name} dealt first`,
        }),
      button(".plain", icon("pencil"), () => ((renaming = renaming === column ? null : column), go("players")), {
        "aria-pressed": renaming === column,
        "aria-label": `Change the name ${name}`,
      }),
    );
  return {
    head: heading(sheet, "If someone leaves, press Away for them."),
    body: [
      h("ol.card.rows", names.map(line)),
      renaming !== null
        ? namePicker(`Who should it be in place of ${names[renaming]}?`, names, pick)
        : round > 0 && namePicker("Is someone joining?", names, pick),
    ],
    foot: button(".main.wide", "Done", () => ((renaming = null), go(null))),
  };
}

const QUESTIONS = {
  release: [
    "Hand over",
    "the handing over",
    "This phone stops keeping the score. On the other phone, open this game under Play and tap “Keep the score on this phone”.",
  ],
  abandon: ["Give up this game", "giving up", "The game will not be handed in, and none of it counts."],
};

export function sureScreen(id, sheet, action, go) {
  const [verb, words, meaning] = QUESTIONS[action];
  return {
    head: heading(sheet, listed(sheet.columns.map((column) => column.name))),
    body: [
      h("h2", `${verb}?`),
      h("p", meaning),
      button(".main.wide", verb, () => (take(id, words, { do: action }), go(null))),
      button(".wide", "No, carry on", () => go(null)),
    ],
  };
}
