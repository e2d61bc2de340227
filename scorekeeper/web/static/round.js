// One round on one screen. What is typed is remembered at every key, and becomes a step when the round is saved.

import { button, h, icon, notice, settle, tooSoon } from "./dom.js";
import { link } from "./laptop.js";
import { edit, expected, recordOf, take } from "./outbox.js";
import { entryText, roundLine, shortName, totalOf } from "./scores.js";

const VERDICT_MS = 1500; // how long to wait for the laptop's check before going on without it
let byCards = false;
let saving = false;

function draftOf(id, sheet, number) {
  const kept = recordOf(id).drafts[number];
  if (kept) return { ...kept, entries: sheet.columns.map((_, at) => kept.entries[at] ?? null) }; // someone may have joined
  const stillAway = (column) =>
    column.entries[number - 2] === "x" && column.entries.slice(0, number - 1).some((each) => each !== "x") ? "x" : null;
  const entries = sheet.columns.map((column) => column.entries[number - 1] ?? stillAway(column));
  const faulty = sheet.problems.find((problem) => problem.round === number)?.columns[0];
  return { entries, at: faulty ?? Math.max(entries.indexOf(null), 0), fresh: true };
}

const isBlank = (entry) => entry === null || entry === "-";

export function roundScreen(id, sheet, number, go) {
  const { game } = sheet;
  const round = game.rounds[number - 1];
  const draft = draftOf(id, sheet, number);
  const entry = draft.entries[draft.at];
  const unchanged =
    JSON.stringify(sheet.columns.map((column) => column.entries[number - 1])) === JSON.stringify(draft.entries);
  const problems = unchanged ? sheet.problems.filter((problem) => problem.round === number) : [];
  const complete = !draft.entries.some(isBlank);

  const keep = (changes) => {
    if (saving) return;
    edit(id, (record) => (record.drafts[number] = { ...draft, ...changes }));
    document.querySelector(".seat[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  };
  const withEntry = (value) => draft.entries.map((each, at) => (at === draft.at ? value : each));
  const put = (value) => keep({ entries: withEntry(value), fresh: false });
  const moveOn = (entries) => {
    const order = entries.map((_, step) => (draft.at + 1 + step) % entries.length);
    keep({ entries, at: order.find((at) => isBlank(entries[at])) ?? draft.at, fresh: true });
  };
  const typed = draft.fresh || Array.isArray(entry) || entry === "x" ? "" : String(entry ?? "");
  const held = Array.isArray(entry) ? entry : [];
  const type = (text) => put(text === "" ? null : text === "-" ? text : Number(text));
  const actions = {
    digit: (digit) => typed.replace("-", "").length < game.digits && type(typed + digit),
    card: (rank) => held.length < game.hand && put([...held, rank]),
    minus: () => put(typeof entry === "number" && entry ? -entry : entry === "-" ? null : "-"),
    erase: () =>
      held.length
        ? put(held.length > 1 ? held.slice(0, -1) : null)
        : type(entry === "x" ? "" : String(entry ?? "").slice(0, -1)),
    finish: (value) => tooSoon() || moveOn(withEntry(value)),
    cards: (wanted) => ((byCards = wanted), keep({})),
    next: () => {
      if (saving || isBlank(entry)) return;
      if (!complete) moveOn(draft.entries);
      else if (!unchanged) save(id, number, draft.entries, go);
      else if (!tooSoon()) go(null);
    },
  };
  const next = !complete ? "Next" : problems.length ? "Keep it anyway" : `Save ${game.unit}`;
  return {
    head: h(
      "div.round",
      round.wild && h("span.playing-card", { "aria-hidden": true }, round.wild),
      h(
        "div.grow",
        h("h1", round.name, h("small", ` of ${game.rounds.length}`)),
        h("p", roundLine(sheet, number).join(" · ") || sheet.title),
      ),
      button(".on-felt", [icon("table-2"), "Sheet"], () => go("sheet")),
    ),
    body: [
      h(
        "div.seats",
        { id: "seats" },
        sheet.columns.map((column, at) => {
          const faulty = problems.some((problem) => problem.columns.includes(at));
          return seat(sheet, round, column, draft.entries[at], at === draft.at, faulty, () =>
            keep({ at, fresh: true }),
          );
        }),
      ),
      h(
        "div",
        { id: "verdict", role: "alert" },
        problems.map((problem) => notice("bad", problem.message)),
      ),
    ],
    foot: h(
      "div.keys",
      { class: byCards && game.hand ? "ranks" : "digits" },
      byCards && game.hand ? cardKeys(game, round, actions) : digitKeys(game, actions),
      button(".next", next, actions.next, { class: complete && !problems.length && "main" }),
    ),
    keys: (key) => (/^\d$/.test(key) ? actions.digit(key) : { Enter: actions.next, Backspace: actions.erase }[key]?.()),
  };
}

function seat(sheet, round, column, entry, current, faulty, choose) {
  const cards = Array.isArray(entry) && entry.map((rank) => sheet.game.ranks[rank]).join(" ");
  return button(
    ".seat",
    [
      h("span.who", h("b", shortName(sheet, column)), h("small", cards || `${entryText(totalOf(sheet, column))} so far`)),
      faulty && [icon("triangle-alert"), h("span.unseen", "needs a look")],
      h("span.score", { class: entry === "x" && "word" }, entryText(entry, round)),
    ],
    choose,
    { "aria-pressed": current, class: faulty && "bad" },
  );
}

const eraseKey = (actions) => button(".aside", icon("delete"), actions.erase, { "aria-label": "Rub out" });
const outKey = (game, actions) => button(".aside.out", game.zero, () => actions.finish(0));

function digitKeys(game, actions) {
  const digits = (...row) => row.map((digit) => button("", String(digit), () => actions.digit(digit)));
  const away = button(".aside", "Away", () => actions.finish("x"));
  const extra = game.hand ? button(".aside", "Cards", () => actions.cards(true)) : h("span");
  const corner = game.zero
    ? outKey(game, actions)
    : game.negative
      ? button("", "−", actions.minus, { "aria-label": "Minus" })
      : h("span");
  return [digits(1, 2, 3), eraseKey(actions), digits(4, 5, 6), extra, digits(7, 8, 9), away, corner, digits(0)];
}

function cardKeys(game, round, actions) {
  const order = [...game.ranks.keys()].slice(1).concat(0);
  const key = (rank) =>
    button(".rank", game.ranks[rank], () => actions.card(rank), {
      class: [round.wilds.includes(rank) && "wild", !rank && "joker"],
    });
  return [
    order.map(key),
    eraseKey(actions),
    button(".aside", "Points", () => actions.cards(false)),
    outKey(game, actions),
  ];
}

async function save(id, number, entries, go) {
  const words = recordOf(id).view.game.rounds[number - 1].name.toLowerCase();
  saving = true;
  go(number);
  const sent = take(id, words, { do: "round", round: number, entries });
  edit(id, (record) => delete record.drafts[number]);
  if (!link.trouble) await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, VERDICT_MS))]);
  saving = false;
  settle();
  const faulty = expected(recordOf(id)).problems.some((problem) => problem.round === number);
  go(faulty ? number : null);
  if (faulty) document.getElementById("verdict")?.scrollIntoView({ block: "nearest" });
}
