// A game that is kept or followed. Its screens are "#sheet=ID", with "round" or "at" for any but the one that is due.

import { button, h, icon, listed, notice } from "./dom.js";
import { chooseSeat, roundDue } from "./drafts.js";
import { link, remember } from "./laptop.js";
import { edit, expected, recordOf, retryRefused, unsent } from "./outbox.js";
import { joinScreen, playerScreen, playersScreen } from "./players.js";
import { agreeScreen, lastScreen } from "./result.js";
import { roundScreen } from "./round.js";
import { entryText, nextRound } from "./scores.js";
import { problemList, remarksOn, sheetScreen, sureScreen } from "./sheet.js";

const KEEPERS_SCREENS = {
  sheet: sheetScreen,
  players: playersScreen,
  player: playerScreen,
  join: joinScreen,
  release: sureScreen,
  abandon: sureScreen,
};

// With no place it returns to what is due, and winds the history back, so that Back from there leaves the game.
function move(id, place) {
  const depth = history.state?.depth ?? 0;
  const address = `#${new URLSearchParams({ sheet: id, ...place })}`;
  if (place) history.pushState({ depth: depth + 1 }, "", address);
  else history.replaceState(null, "", address);
  if (!place && depth) history.go(-depth);
  dispatchEvent(new Event("hashchange"));
}

export function gameScreen(wanted) {
  const id = wanted.get("sheet");
  const record = recordOf(id);
  const sheet = expected(record);
  if (!sheet) {
    const why = record.missing ? "The laptop has no such game." : link.trouble && "Following a game needs the laptop.";
    return { head: h("h1", "A game"), body: why && notice("warn", why) };
  }
  const go = (place, seat) => {
    if (place?.round) chooseSeat(id, sheet, place.round, seat);
    move(id, place);
  };
  const mine = sheet.keeping && sheet.open;
  const named = Object.hasOwn(KEEPERS_SCREENS, wanted.get("at")) && KEEPERS_SCREENS[wanted.get("at")];
  const due = mine ? roundDue(id, sheet) : 0;
  const number = mine && !named && (sheet.game.rounds[wanted.get("round") - 1] ? Number(wanted.get("round")) : due);
  const followers = wanted.get("at") === "agree" && sheet.mayConfirm ? agreeScreen : sheetScreen;
  const chosen = number
    ? roundScreen(id, sheet, number, go)
    : (mine ? named || lastScreen : followers)(id, sheet, go, wanted);
  const inView = !document.hidden; // or two tabs would keep answering each other
  if (inView && sheet.game.hand && nextRound(sheet))
    remember("referee", { game: sheet.game.id, round: nextRound(sheet) });
  const unsaved = mine && due !== nextRound(sheet) && !number && sheet.game.rounds[due - 1];
  const warnings = [
    refusals(id, record, sheet),
    unsaved && notice("warn", `${unsaved.name} has a correction that is not finished.`),
    sheet.open &&
      sheet.fate?.notes.map((note) => notice("warn", sheet.note ? `The organizers sent this back: ${note}` : note)),
    mine &&
      sheet.asked &&
      notice(
        "warn",
        h("p", sheet.asked),
        button("", "Hand over…", () => go({ at: "release" })),
      ),
    sheet.rivals.map((rival) =>
      notice("warn", h("p", rival.text), h("a.button", { href: `#sheet=${rival.id}` }, "Look at that one")),
    ),
  ];
  const earlier = number > 0 && [problemList(sheet, go, number), remarksOn(sheet, go, number - 1)];
  return { ...chosen, body: [h("div", { id: "warnings" }, warnings), chosen.body, earlier, mine && receipt(record)] };
}

function receipt(record) {
  if (link.trouble) return null;
  if (unsent(record).length) return h("p.sent", "Sending…");
  const last = record.steps.find((step) => step.n === record.done);
  return h(
    "p.sent",
    icon("check"),
    `The laptop has ${["start", "round"].includes(last?.do) ? last.words : "everything"}`,
  );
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
