// Choosing who plays, and starting the sheet.

import { today } from "./days.js";
import { button, h, icon, listed, notice } from "./dom.js";
import { announce, eventData } from "./laptop.js";
import { namePicker, unlessTyped } from "./names.js";
import { edit, expected, newId, recordOf, take } from "./outbox.js";
import { dealerOf } from "./scores.js";

let choice = null;

// A later game must not be given this one's id.
addEventListener("hashchange", () => (choice = null));

export function startScreen(wanted) {
  const setup = eventData();
  const table = setup.tables.find((each) => each.id === wanted.get("table"));
  const game = setup.games.find((each) => each.id === (table?.game ?? wanted.get("new")));
  if (!game) {
    const gone = notice("warn", "That game is not on the list. Go back to Play and choose again.");
    return { head: h("h1", "A new game"), body: gone };
  }
  if (choice?.wanted !== String(wanted)) {
    const { names, dealer } = table ??
      playingAgain(wanted.get("again")) ?? { names: [setup.me].filter(Boolean), dealer: 0 };
    choice = { wanted: String(wanted), id: newId(), names: [...names], dealer };
  }
  const { names } = choice;
  const short = game.fewest - names.length;
  const toggle = (name) =>
    change(() => (names.includes(name) ? remove(names.indexOf(name)) : names.length < game.most && names.push(name)));
  const chosen =
    names.length > 0 &&
    h(
      "ol.card.rows",
      { id: "chosen" },
      names.map((name, at) => chosenRow(game, name, at)),
    );
  const add = (name) => names.includes(name) || toggle(name);
  const begun = table?.kept ?? begunElsewhere(game, names);
  const words = short > 0 ? `Choose ${short} more` : "Start, and keep the score";
  const picker = namePicker(table ? "Anyone else?" : "Tap each name", names, toggle);
  return {
    head: [
      h("h1", table?.title ?? game.title),
      h("p", game.dealt ? "Who is playing? Go round to the left." : "Who is playing?"),
    ],
    body: [begun && notice("warn", h("p", begun.text)), table ? [chosen, picker] : [picker, chosen]],
    foot: [
      !table &&
        names.length > 0 &&
        h("p.note", `${listed(names)}.`, game.dealt && ` ${names[choice.dealer]} deals first.`),
      begun && h("a.button.main.wide", { href: `#sheet=${begun.id}` }, "Follow that game"),
      unlessTyped(
        add,
        button(begun ? ".wide" : ".main.wide", words, () => start(game, table), { disabled: short > 0 }),
      ),
    ],
  };
}

// Those who finished that game, with the deal moving on.
function playingAgain(id) {
  const sheet = id && expected(recordOf(id));
  if (!sheet?.columns.length) return null;
  const staying = sheet.columns.filter((column) => column.entries.at(-1) !== "x");
  const dealer = staying.indexOf(sheet.columns[dealerOf(sheet, sheet.game.rounds.length + 1)]);
  return { names: staying.map((column) => column.name), dealer: Math.max(dealer, 0) };
}

function begunElsewhere(game, names) {
  const isTheirs = (each) => each.names.length === names.length && names.every((name) => each.names.includes(name));
  const theirs = eventData().playing.filter((each) => each.game === game.id && isTheirs(each));
  const id = theirs.map((each) => each.id).find((each) => !recordOf(each).view?.keeping);
  return id && { id, text: "Another phone is already keeping a score for these players." };
}

function change(action) {
  action();
  announce();
}

function remove(at) {
  choice.names.splice(at, 1);
  choice.dealer = at === choice.dealer ? 0 : choice.dealer - (at < choice.dealer);
}

function chosenRow(game, name, at) {
  const deals = at === choice.dealer;
  return h(
    "li",
    h("b.grow", name),
    game.dealt &&
      button(".pill", "Deals first", () => change(() => (choice.dealer = at)), {
        "aria-pressed": deals,
        "aria-label": `${name} deals first`,
      }),
    button(".plain", icon("x"), () => change(() => remove(at)), { "aria-label": `Take ${name} off` }),
  );
}

// The id was made with the screen, so a double tap starts one sheet.
function start(game, table) {
  const { id, names, dealer } = choice;
  const columns = names.map((name) => ({ name, listed: true, entries: game.rounds.map(() => null) }));
  const title = table?.title ?? game.title;
  let fresh = false;
  edit(id, (record) => {
    fresh = !record.view;
    record.view ??= {
      game,
      title,
      date: today(),
      columns,
      dealers: game.dealt ? [dealer] : [],
      keeping: true,
      open: true,
      problems: [],
      rivals: [],
    };
  });
  if (fresh)
    take(id, "the new game", { do: "start", game: game.id, table: table?.id ?? "", names, dealer, date: today() });
  location.replace(`#sheet=${id}`);
}
