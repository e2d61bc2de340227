// The strip under the heading, which says plainly what has not reached the laptop.

import { h, icon, listed } from "./dom.js";
import { eventData, link } from "./laptop.js";
import { recordOf, records, unsent } from "./outbox.js";

function unsentWords() {
  const waiting = records().filter(([, record]) => unsent(record).length);
  if (waiting.length !== 1) return waiting.length ? `${waiting.length} games` : "";
  const words = [...new Set(unsent(waiting[0][1]).map((step) => step.words))];
  return words.length > 4 ? `everything from ${words[0]} to ${words.at(-1)}` : listed(words);
}

export function linkStrip() {
  const what = link.trouble && unsentWords();
  const finished = records().some(([, record]) => unsent(record).some((step) => step.do === "hand_in"));
  const advice = link.forgetful
    ? "Keep this page open until it goes."
    : finished
      ? "To send, open this page near the laptop."
      : "";
  const [stuck] = records().find(([, record]) => record.steps.some((step) => step.refused)) ?? [];
  const id = (row) => new URLSearchParams(row.link).get("sheet");
  const returned = eventData()?.sent.find((row) => row.tone === "bad" && row.link && !unsent(recordOf(id(row))).length);
  const pointer = (sheet, words, asking) =>
    sheet && !location.hash.includes(sheet) && h("p", h("span", words, h("a", { href: `#sheet=${sheet}` }, asking)));
  return [
    link.trouble && h("p", icon("wifi-off"), h("span", link.trouble, what && ` Not sent yet: ${what}. ${advice}`)),
    pointer(stuck, "The laptop has refused part of a game. ", "See what"),
    pointer(returned && id(returned), `${returned?.title}, with ${returned?.detail}, has come back. `, "See why"),
  ];
}
