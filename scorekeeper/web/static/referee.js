// "Can I lay this down?" The cards are tapped here and judged on the laptop.

import { card, cardName, suitPicture, withSuits } from "./cards.js";
import { button, h, icon, notice } from "./dom.js";
import { announce, ask, eventData, link, recall } from "./laptop.js";

const QUESTIONS = { opens: "Lay these down", best: "Best in my hand" };
const TONES = { yes: "good", no: "bad" };
const JOKER = "JK";
const state = { question: "opens", suit: "s" };
let asked = 0;

// It opens at the game and round that this phone last showed.
function begin() {
  asked++;
  Object.assign(
    state,
    { game: "", round: 1, cards: [], finding: null, declaring: null, trouble: "" },
    recall("referee"),
  );
}
begin();
addEventListener("hashchange", begin);

// A declared wild is kept as the laptop wrote it, like "JK=8h".
const undeclared = (code) => code.split("=")[0];

const verdictBox = () => document.getElementById("verdict");

function show(changes) {
  Object.assign(state, changes);
  announce();
}

async function judge(changes) {
  const turn = ++asked;
  show({ ...changes, finding: null, declaring: null, trouble: "" });
  const { game, round, question, cards } = state;
  if (!cards.length) return;
  const finding = await ask(`ruling?${new URLSearchParams({ game, round, question, cards: cards.join(" ") })}`);
  if (turn !== asked) return;
  show({ finding, trouble: finding ? "" : link.trouble });
  verdictBox().firstChild.scrollIntoView({ block: "nearest" });
}

// A declaration holds only for one question in one round.
const judgeAfresh = (changes) => judge({ ...changes, cards: state.cards.map(undeclared) });

function declarations({ card: wild, declarations }) {
  const declare = (cards) => () => {
    verdictBox().focus(); // the button is about to go
    judge({ cards: cards.split(" ") });
  };
  return [
    h("p", h("b", "What does it stand for?")),
    h(
      "div.cards",
      { id: "declarations", role: "group", "aria-label": `Declare ${cardName(wild)}` },
      declarations.map(([code, cards]) =>
        code
          ? card(code, declare(cards), { "aria-label": `As ${cardName(code)}` })
          : button("", "Not declared", declare(cards)),
      ),
    ),
  ];
}

function drawGroup({ caption, cards }) {
  const drawn = (each) => {
    if (!each.declarations.length) return card(each.card);
    const open = each === state.declaring;
    const said = { "aria-expanded": open, "aria-label": `${cardName(each.card)}: declare` };
    const toggle = () => {
      show({ declaring: open ? null : each });
      document.getElementById("declarations")?.scrollIntoView({ block: "nearest" });
    };
    return card(each.card, toggle, said);
  };
  const hint = cards.some((each) => each.declarations.length) && ". Tap a wild to declare it.";
  return [
    h("p.note", withSuits(caption), hint),
    h("div.cards", cards.map(drawn)),
    cards.includes(state.declaring) && declarations(state.declaring),
  ];
}

function verdict({ finding, trouble: unanswered }) {
  const trouble = !finding && (unanswered || link.trouble);
  if (trouble) {
    const ways = [
      button("", "Ask again", () => judge()),
      h("a", { href: `#${new URLSearchParams({ rules: eventData().lessons[state.game].title })}` }, "Read the rules"),
    ];
    return notice("warn", h("p", `The Referee needs the laptop. ${trouble}`), h("p", ways));
  }
  if (!finding) return null;
  const reasons = finding.reasons.map((reason) => h("p", withSuits(reason)));
  return [notice(TONES[finding.outcome] ?? "warn", h("h2", finding.headline), reasons), finding.groups.map(drawGroup)];
}

function keypad(game, { suits, most }) {
  const add = (code) => () => state.cards.length < most[game.id] && judge({ cards: [...state.cards, code] });
  const key = (code, face) =>
    button(".rank", face, add(code), {
      class: code !== JOKER && suits[state.suit].red && "red",
      "aria-label": cardName(code),
    });
  const [joker, ...ranks] = game.ranks;
  return [
    h(
      "div.tabs.suits",
      Object.entries(suits).map(([suit, { name }]) =>
        button("", suitPicture(suit), () => show({ suit }), {
          "aria-pressed": suit === state.suit,
          "aria-label": name,
        }),
      ),
      button("", "Clear", () => judge({ cards: [] })),
    ),
    h(
      "div.keys.deck",
      ranks.map((rank) => key(rank + state.suit, [rank, suitPicture(state.suit)])),
      key(JOKER, h("b.joker", joker)),
    ),
  ];
}

export function refereeScreen() {
  const { deck, games: all } = eventData();
  const games = all.filter(({ id }) => deck.most[id]);
  const game = games.find(({ id }) => id === state.game) ?? games[0];
  if (!game)
    return { head: h("h1", "Referee"), body: h("p", "The Referee is for Rummy, which this event does not play.") };
  const round = Math.min(state.round, game.rounds.length);
  Object.assign(state, { game: game.id, round });
  const { name, wildText } = game.rounds[round - 1];
  const step = (by, picture, words) =>
    button(".on-felt", icon(picture), () => judgeAfresh({ round: round + by }), {
      "aria-label": words,
      disabled: !game.rounds[round - 1 + by],
    });
  const tabs = (key, choices) =>
    h(
      "div.tabs",
      choices.map(([value, words]) =>
        button("", words, () => judgeAfresh({ [key]: value }), { "aria-pressed": value === state[key] }),
      ),
    );
  const takeBack = (code, at) =>
    card(undeclared(code), () => judge({ cards: state.cards.filter((_, each) => each !== at) }), {
      "aria-label": `${cardName(undeclared(code))}: take back`,
    });
  return {
    head: h(
      "div.round",
      h("div.grow", h("h1", "Can I lay this down?"), h("p", `${name} · ${wildText}`)),
      step(-1, "chevron-left", "Earlier round"),
      step(1, "chevron-right", "Later round"),
    ),
    body: [
      games.length > 1 &&
        tabs(
          "game",
          games.map(({ id, title }) => [id, title]),
        ),
      tabs("question", Object.entries(QUESTIONS)),
      state.cards.length
        ? h("div.cards.held", state.cards.map(takeBack))
        : h("p.note", "Tap a suit, then its cards, in any order. Tap a card again up here to take it back."),
      h("div", { id: "verdict", role: "status", tabindex: "-1" }, verdict(state)),
    ],
    foot: keypad(game, deck),
  };
}
