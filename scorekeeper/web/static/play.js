// A game that is kept or followed. It needs the laptop for nothing but checks.

import { button, h, icon, listed, notice } from "./dom.js";
import { announce, link, remember } from "./laptop.js";
import { edit, expected, recordOf, retryRefused, unsent } from "./outbox.js";
import { roundScreen } from "./round.js";
import { entryText, nextRound } from "./scores.js";
import { lastScreen, playersScreen, problemList, remarksOn, sheetScreen, sureScreen } from "./sheet.js";

let place = null; // a round's number or a screen's name; with null, whatever comes next in the game
addEventListener("hashchange", () => (place = null));

function go(to) {
  place = to;
  announce();
}

export function gameScreen(wanted) {
  const id = wanted.get("sheet");
  const record = recordOf(id);
  const sheet = expected(record);
  if (!sheet)
    return { head: h("h1", "A game"), body: record.missing && notice("warn", "The laptop has no such game.") };
  const number = typeof place === "number" ? place : place === null && nextRound(sheet);
  const mine = sheet.keeping && sheet.open;
  const chosen =
    !mine || place === "sheet"
      ? sheetScreen(id, sheet, go)
      : number
        ? roundScreen(id, sheet, number, go)
        : place === "players"
          ? playersScreen(id, sheet, go)
          : place
            ? sureScreen(id, sheet, place, go)
            : lastScreen(id, sheet, go);
  if (sheet.game.hand && nextRound(sheet)) remember("referee", { game: sheet.game.id, round: nextRound(sheet) });
  const last = record.steps.find((step) => step.n === record.done);
  const sent =
    mine &&
    !link.trouble &&
    (unsent(record).length ? "Sending…" : last && [icon("check"), `The laptop has ${last.words}`]);
  const warnings = [
    refusals(id, record, sheet),
    sheet.note && notice("warn", `The organizers sent this back: ${sheet.note}`),
    sheet.rivals.map((rival) =>
      notice("warn", h("p", rival.text), h("a.button", { href: `#sheet=${rival.id}` }, "Look at theirs")),
    ),
  ];
  const earlier = mine && number > 0 && [problemList(sheet, go, number), remarksOn(sheet, go, number - 1)];
  return { ...chosen, body: [h("div", { id: "warnings" }, warnings), chosen.body, earlier, sent && h("p.sent", sent)] };
}

// What the laptop would not take stays in sight, scores and all, until someone has dealt with it.
function refusals(id, record, sheet) {
  const refused = record.steps.filter((step) => step.refused);
  const scores = ({ round, entries }) =>
    entries.map((entry, at) => `${sheet.columns[at]?.name} ${entryText(entry, sheet.game.rounds[round - 1])}`);
  const drop = () => edit(id, (each) => (each.steps = each.steps.filter((step) => !step.refused)));
  return (
    refused.length > 0 &&
    notice(
      "bad",
      h("p", h("b", "Not saved on the laptop. "), refused[0].refused),
      h(
        "ul",
        refused.map((step) => h("li", step.do === "round" ? `${step.words}: ${listed(scores(step))}` : step.words)),
      ),
      button("", "Try again", () => retryRefused(id)),
      button("", "Forget it", drop),
    )
  );
}
