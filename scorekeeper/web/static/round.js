// One round on one screen.

import { button, h, icon, notice, settle } from "./dom.js";
import { chooseSeat, draftOf, dropDraft, isSaved, keepDraft } from "./drafts.js";
import { link } from "./laptop.js";
import { expected, recordOf, take } from "./outbox.js";
import { entryText, longestWord, roundLine, rowOf, shortName, totalOf } from "./scores.js";

const VERDICT_MS = 1500; // how long to wait for the laptop's check before going on without it
const LETTERS_IN_HALF_A_ROW = 11;
const CHOSEN_SEAT = ".seat[aria-pressed=true]";
let byCards = false;
let saving = false;

const bringIntoView = (selector) => document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
const isBlank = (entry) => entry === null || entry === "-";

export function roundScreen(id, sheet, number, go) {
  const { game } = sheet;
  const round = game.rounds[number - 1];
  const draft = draftOf(id, sheet, number);
  const entry = draft.entries[draft.at];
  const unchanged = isSaved(sheet, number, draft);
  const correcting = !unchanged && !rowOf(sheet, number).includes(null);
  const leave = () => (dropDraft(id, number), go());
  const problems = unchanged ? sheet.problems.filter((problem) => problem.round === number) : [];
  const complete = !draft.entries.some(isBlank);

  const keep = (changes) => {
    if (saving) return;
    keepDraft(id, number, { ...draft, ...changes });
    bringIntoView(CHOSEN_SEAT);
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
    card: (rank) => (draft.fresh ? put([rank]) : held.length < game.hand && put([...held, rank])),
    minus: () => put(typeof entry === "number" && entry ? -entry : entry === "-" ? null : "-"),
    erase: () =>
      held.length
        ? put(held.length > 1 ? held.slice(0, -1) : null)
        : type(entry === "x" ? "" : String(entry ?? "").slice(0, -1)),
    finish: (value) => (settle(), moveOn(withEntry(value))),
    cards: (wanted) => ((byCards = wanted), keep({})),
    next: () => {
      if (saving || isBlank(entry)) return;
      if (!complete) moveOn(draft.entries);
      else if (!unchanged) save(id, number, draft, go);
      else leave();
    },
  };
  const roomy = sheet.columns.some((column) => longestWord(shortName(sheet, column)) > LETTERS_IN_HALF_A_ROW);
  const next = !complete ? "Next" : problems.length ? "Keep it anyway" : `Save ${game.unit}`;
  return {
    head: h(
      "div.round",
      round.wild && h("span.playing-card", { "aria-hidden": true }, round.wild),
      h(
        "div.grow",
        h("h1", round.name, h("small", ` of ${game.rounds.length}`)),
        h("p", roundLine(sheet, number, draft.entries).join(" · ") || sheet.title),
      ),
      button(".on-felt", [icon("table-2"), "Sheet"], () => go({ at: "sheet" })),
    ),
    body: [
      h(
        "div.seats",
        { id: "seats", class: roomy && "roomy" },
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
        draft.at < 0 && h("p.note", "Tap the score that is wrong."),
      ),
      correcting &&
        notice(["quiet", "finding"], h("p.grow", "This correction is not saved yet."), button("", "Drop it", leave)),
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
      h(
        "span.who",
        h("b", shortName(sheet, column)),
        h("small", cards || `${entryText(totalOf(sheet, column))} so far`),
      ),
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

// The draft holds the screen on this round until its verdict has come, and has been read.
async function save(id, number, draft, go) {
  const words = recordOf(id).view.game.rounds[number - 1].name.toLowerCase();
  const address = location.hash;
  saving = true;
  keepDraft(id, number, { ...draft, checking: true });
  const sent = take(id, words, { do: "round", round: number, entries: draft.entries });
  if (!link.trouble) await Promise.race([sent, new Promise((resolve) => setTimeout(resolve, VERDICT_MS))]);
  saving = false;
  settle();
  const sheet = expected(recordOf(id));
  if (sheet.problems.some((problem) => problem.round === number)) {
    chooseSeat(id, sheet, number);
    return ["#verdict", CHOSEN_SEAT].forEach(bringIntoView);
  }
  dropDraft(id, number);
  if (location.hash === address) go();
}
