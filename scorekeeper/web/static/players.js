// Who is at the table: a wrong name, a name added by a slip, someone who leaves and someone who joins.

import { button, h, icon } from "./dom.js";
import { reseatDrafts } from "./drafts.js";
import { namePicker, unlessTyped } from "./names.js";
import { take } from "./outbox.js";
import { isAway, nextRound } from "./scores.js";
import { heading } from "./sheet.js";

const namesOf = (sheet) => sheet.columns.map((column) => column.name);

// The joiner goes in front of `column`. In a leaver's chair, that is also where the deal reaches them.
function join(id, sheet, go, name, column, leaves = false) {
  const round = nextRound(sheet);
  reseatDrafts(id, (entries, number) => {
    if (leaves && number === round) entries[column] ??= "x";
    entries.splice(column, 0, number < round ? "x" : null);
  });
  take(id, `the name ${name}`, { do: "join", column, name, round, leaves });
  go();
}

export function playersScreen(id, sheet, go) {
  const names = namesOf(sheet);
  const pick = (name) => {
    if (names.includes(name)) return;
    if (sheet.game.dealt) go({ at: "join", name });
    else join(id, sheet, go, name, names.length);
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
      button(".plain", icon("pencil"), () => go({ at: "player", name }), { "aria-label": `Change ${name}` }),
    );
  return {
    head: heading(sheet, "If someone leaves, press Away for them."),
    body: [h("ol.card.rows", names.map(line)), nextRound(sheet) > 0 && namePicker("Is someone joining?", names, pick)],
    foot: unlessTyped(
      pick,
      button(".main.wide", "Done", () => go()),
    ),
  };
}

export function joinScreen(id, sheet, go, wanted) {
  const [name, round] = [wanted.get("name"), nextRound(sheet)];
  if (!round || !name || namesOf(sheet).includes(name)) return playersScreen(id, sheet, go);
  const chair = (column, at) =>
    isAway(column, round)
      ? button(".main.wide", `In the chair that ${column.name} left`, () => join(id, sheet, go, name, at))
      : button(".wide", `After ${column.name}`, () => join(id, sheet, go, name, at + 1));
  return {
    head: heading(sheet, "The deal goes round to the left."),
    body: [h("h2", `Where does ${name} sit?`), sheet.columns.map(chair)],
  };
}

export function playerScreen(id, sheet, go, wanted) {
  const [old, round, names] = [wanted.get("name"), nextRound(sheet), namesOf(sheet)];
  const column = names.indexOf(old);
  if (column < 0) return playersScreen(id, sheet, go);
  const hasScores = sheet.columns[column].entries.some((entry) => entry !== null && entry !== "x");
  const why = (reason) => () => go({ at: "player", name: old, why: reason });
  const cancel = button(".wide", "Leave it as it is", () => go());
  const picking = (line, label, chosen) => {
    const pick = (name) => names.includes(name) || chosen(name);
    return { head: heading(sheet, line), body: namePicker(label, names, pick), foot: unlessTyped(pick, cancel) };
  };
  const rename = (name) => {
    take(id, `the name ${name}`, { do: "name", column, name });
    go();
  };
  const remove = () => {
    reseatDrafts(id, (entries) => entries.splice(column, 1));
    take(id, `taking ${old} off`, { do: "remove", column });
    go();
  };
  if (wanted.get("why") === "name")
    return picking("The scores so far go to the right name.", `Who is ${old} really?`, rename);
  if (wanted.get("why") === "left" && round)
    return picking(`${old} keeps the scores so far.`, "Who takes the chair?", (name) =>
      join(id, sheet, go, name, column, true),
    );
  if (wanted.get("why") === "slip")
    return {
      head: heading(sheet, old),
      body: [h("h2", `Rub out all the scores of ${old}?`), button(".main.wide", `Take ${old} off`, remove)],
      foot: cancel,
    };
  return {
    head: heading(sheet, old),
    body: h(
      "div.card.menu",
      hasScores &&
        round > 0 &&
        button("", [icon("users"), `${old} has left, and someone takes the chair`], why("left")),
      button("", [icon("pencil"), hasScores ? "The name is wrong" : "Put another name here"], why("name")),
      names.length > sheet.game.fewest &&
        button("", [icon("trash-2"), `${old} was added by mistake`], hasScores ? why("slip") : remove),
    ),
    foot: cancel,
  };
}
