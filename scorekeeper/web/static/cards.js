// Cards, drawn as cards. The fonts have no suits, and a phone's own may be black emoji, so suits are pictures.

import { button, h, icon } from "./dom.js";
import { eventData } from "./laptop.js";

const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King", JK: "Joker", back: "Draw pile" };
const suits = () => eventData().deck.suits;

export const suitPicture = (suit) => h("span.suit", { class: suits()[suit].red && "red" }, icon(`suit-${suit}`));

// The laptop writes a card as "8h", then "*" if it is wild or else ":", and then any words to go under it.
function read(written) {
  const [, rank, suit, sign, under] = written.match(/^(back|[^a-z*:]+)([a-z]?)([*:]?)(.*)$/);
  return { rank, suit, wild: sign === "*", under };
}

export function cardName(written) {
  const { rank, suit, wild } = read(written);
  return `${RANK_NAMES[rank] ?? rank}${suit && ` of ${suits()[suit].name}`}${wild ? ", wild" : ""}`;
}

// With `onclick`, it is a button.
export function card(written, onclick, more = {}) {
  const { rank, suit, wild, under } = read(written);
  const said = {
    class: [wild && "wild", suits()[suit]?.red && "red", rank === "back" && "back"],
    "aria-label": cardName(written),
    ...more,
  };
  const face = suit
    ? [h("b", rank, suitPicture(suit)), suitPicture(suit)]
    : rank !== "back" && h("b.joker", RANK_NAMES[rank]);
  const drawn = onclick ? button(".face", face, onclick, said) : h("span.face", { role: "img", ...said }, face);
  return h("span.pile", drawn, under && h("small", withSuits(under)));
}

export function withSuits(text) {
  const bySymbol = Object.fromEntries(Object.entries(suits()).map(([code, { symbol }]) => [symbol, code]));
  return text.split(new RegExp(`(\\w+[${Object.keys(bySymbol).join("")}])`)).map((part) => {
    const suit = bySymbol[part.at(-1)];
    if (!suit) return part;
    return h("span.named", part.slice(0, -1), h("span.unseen", ` of ${suits()[suit].name}`), suitPicture(suit));
  });
}
