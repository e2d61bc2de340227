// "Can I lay this down?" The cards are tapped here and judged on the laptop.

import { button, h, icon, notice } from "./dom.js";
import { announce, ask, eventData, link, recall } from "./laptop.js";

const QUESTIONS = { opens: "Lay these down", best: "Best in my hand" };
const TONES = { yes: "good", no: "bad" };
const state = { round: null, question: "opens", suit: 0, cards: [], finding: null };
let asked = "";

addEventListener("hashchange", () => Object.assign(state, { round: null, cards: [], finding: null }));

async function change(changes) {
  Object.assign(state, changes);
  const query = String(
    new URLSearchParams({
      round: state.round,
      question: state.question,
      cards: state.cards.map((card) => card.code).join(" "),
    }),
  );
  if (query === asked && state.finding) return announce();
  asked = query;
  state.finding = null;
  announce();
  const reply = state.cards.length > 0 && (await ask(`ruling?${query}`));
  if (reply && asked === query) state.finding = reply;
  announce();
}

function cardOf(rank, suit) {
  const { ranks } = eventData().deck;
  if (!rank) return { code: "JK", text: ranks[0], name: "Joker" };
  return {
    code: ranks[rank] + suit.code,
    text: ranks[rank] + suit.symbol,
    name: `${ranks[rank]} of ${suit.name}`,
    red: suit.red,
  };
}

const look = (card) => [card.red && "red", card.text === eventData().deck.ranks[0] && "joker"];

function verdict({ headline, outcome, reasons, groups }) {
  const drawn = (card) =>
    h("span.placed", h("span.playing-card", { class: look(card) }, card.text), h("small", card.role));
  return [
    notice(
      TONES[outcome] ?? "warn",
      h("h2", headline),
      reasons.map((reason) => h("p", reason)),
    ),
    groups.map((group) => [h("p.note", group.caption), h("div.hand", group.cards.map(drawn))]),
  ];
}

export function refereeScreen() {
  const { rounds, ranks, suits, most } = eventData().deck;
  state.round ??= recall("round") ?? 1;
  const { round, cards, finding } = state;
  const step = (by, name, words) =>
    button(".on-felt", icon(name), () => change({ round: round + by }), {
      "aria-label": words,
      disabled: !rounds[round - 1 + by],
    });
  const takeBack = (card, at) =>
    button(".playing-card", card.text, () => change({ cards: cards.filter((_, each) => each !== at) }), {
      class: look(card),
      "aria-label": `${card.text}: take back`,
    });
  const key = (card) =>
    button(".rank", card.text, () => cards.length < most && change({ cards: [...cards, card] }), {
      class: look(card),
      "aria-label": card.name,
    });
  const unheard = link.trouble && notice("warn", "The Referee needs the laptop. The rules are on this phone.");
  return {
    head: h(
      "div.round",
      h(
        "div.grow",
        h("h1", "Can I lay this down?"),
        h("p", `${rounds[round - 1].name} · ${rounds[round - 1].wildText}`),
      ),
      step(-1, "chevron-left", "Earlier round"),
      step(1, "chevron-right", "Later round"),
    ),
    body: [
      h(
        "div.tabs",
        Object.entries(QUESTIONS).map(([question, words]) =>
          button("", words, () => change({ question }), { "aria-pressed": question === state.question }),
        ),
      ),
      cards.length
        ? h("div.hand", cards.map(takeBack))
        : h("p.note", "Tap a suit, then its cards, in any order. Tap a card again up here to take it back."),
      h("div", { id: "verdict", role: "status" }, finding ? verdict(finding) : unheard),
    ],
    foot: [
      h(
        "div.tabs.suits",
        suits.map((suit, at) =>
          button("", suit.symbol, () => change({ suit: at }), {
            class: suit.red && "red",
            "aria-pressed": at === state.suit,
            "aria-label": suit.name,
          }),
        ),
        button(".aside", "Clear", () => change({ cards: [] })),
      ),
      h(
        "div.keys.deck",
        [...ranks.keys()]
          .slice(1)
          .concat(0)
          .map((rank) => key(cardOf(rank, suits[state.suit]))),
      ),
    ],
  };
}
