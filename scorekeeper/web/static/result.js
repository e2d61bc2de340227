// A finished game: its totals, the table's agreement, and handing it in.

import { button, h, icon } from "./dom.js";
import { announce, eventData, recall, remember } from "./laptop.js";
import { messageButton } from "./message.js";
import { take } from "./outbox.js";
import { figure, totalOf } from "./scores.js";
import { heading, problemList, remarksOn } from "./sheet.js";

const agree = (id, sheet, column) => take(id, "your agreement", { do: "confirm", column, content: sheet.content });

export function result(id, sheet, go) {
  const mayAgree = (column) => sheet.mayConfirm && column.mayAgree && !column.confirmed;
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
      mayAgree(column) &&
        button(
          ".pill",
          "I agree",
          () => (eventData().me ? agree(id, sheet, at) : go({ at: "agree", name: column.name })),
          {
            "aria-label": `${column.name}: I agree`,
          },
        ),
      column.confirmedHere &&
        sheet.mayRetract &&
        button(".pill", "Take back", () => take(id, "taking it back", { do: "disagree" })),
      h("span.score", figure(totalOf(sheet, column))),
    );
  return [
    sheet.columns.some(mayAgree) && h("p.note", "Is this right? Tap “I agree” beside your own name."),
    sheet.keptOnce && h("p.note", "This phone kept some of the score, so only the others can agree to it."),
    sheet.fate?.tone === "good" && sheet.fate.notes.length > 0 && h("p.note", "This is the game as it was sent:"),
    h("ul.card.rows", { "aria-label": "The result" }, sheet.columns.map(line)),
  ];
}

// The phone does not know whose it is, and a thumb can land a row out.
export function agreeScreen(id, sheet, go, wanted) {
  const name = wanted.get("name");
  const at = sheet.columns.findIndex((column) => column.name === name);
  return {
    head: heading(sheet, "Each player agrees on their own phone."),
    body: at >= 0 && [
      h("h2", `Are you ${name}?`),
      h("p", `The total for ${name} is ${figure(totalOf(sheet, sheet.columns[at]))}.`),
      button(".main.wide", `I am ${name}, and I agree`, () => (agree(id, sheet, at), go())),
    ],
    foot: button(".wide", "No, go back", () => go()),
  };
}

// What the scorer can do with a game that is handed in.
export function afterGame(id, sheet) {
  const again = `#${new URLSearchParams({ new: sheet.game.id, again: id })}`;
  return [messageButton(id), !eventData().final && h("a.button.wide", { href: again }, "Play again with these people")];
}

function scorerChoice(sheet) {
  const choose = (name) => () => (remember("sender", name), announce());
  const choice = ({ name }) => button("", name, choose(name), { "aria-pressed": name === recall("sender") });
  return h(
    "section",
    h("p.note", "Who kept the score? The organizers may need to ask."),
    h("div.names", sheet.columns.map(choice)),
  );
}

export function lastScreen(id, sheet, go) {
  const insist = sheet.problems.length > 0;
  const by = sheet.columns.find((column) => column.name === recall("sender"))?.name;
  const handIn = () => (take(id, "the handing in", { do: "hand_in", insist, by }), go());
  return {
    head: heading(
      sheet,
      "Read these out before you hand in.",
      button(".on-felt", [icon("table-2"), "Sheet"], () => go({ at: "sheet" })),
    ),
    body: [
      problemList(sheet, go),
      result(id, sheet, go),
      remarksOn(sheet, go, sheet.game.rounds.length),
      !eventData().me && scorerChoice(sheet),
    ],
    // The note lies where the last button was, so that no second tap hands in unread.
    foot: [
      button(insist ? ".wide" : ".main.wide", insist ? "Hand in anyway" : "Hand in", handIn),
      h("p.note.under", "The sheet is then locked, and goes to the organizers."),
    ],
  };
}
