// Picking a name from the event's list, or giving one that is not on it.

import { button, h, icon, settle } from "./dom.js";
import { announce, ask, eventData } from "./laptop.js";

const NAMES_AT_ONCE = 120;
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
let typed = "";
let found = { typed: null, names: [] };

async function search(text) {
  typed = text;
  announce();
  const reply = text.trim() && (await ask(`names?q=${encodeURIComponent(text)}`));
  if (reply && typed === text) found = { typed: text, names: reply.names };
  announce();
}

function clear() {
  typed = "";
  const box = document.getElementById("find");
  if (box) box.value = "";
}

addEventListener("hashchange", clear);

function matching() {
  if (found.typed === typed) return found.names;
  return eventData()
    .names.filter((name) => plain(name).includes(plain(typed)))
    .slice(0, NAMES_AT_ONCE);
}

// While a name is typed and not yet added, adding it takes the place of the screen's own button.
export function unlessTyped(picked, otherwise) {
  if (!typed.trim()) return otherwise;
  const matches = matching();
  const name =
    matches.find((each) => plain(each) === plain(typed)) ?? (matches.length === 1 ? matches[0] : typed.trim());
  return button(".main.wide", `Add ${name}`, () => (clear(), settle(), picked(name), announce()));
}

// A name stays where it is when picked, so that the next tap lands where it was aimed.
export function namePicker(label, taken, picked) {
  const matches = matching();
  const stranger = typed.trim() && ![...matches, ...taken].some((name) => plain(name) === plain(typed));
  const pick = (name) => (clear(), picked(name), announce());
  const oninput = (input) => search(input.target.value);
  return h(
    "section",
    { id: "picker" },
    h("label", { for: "find" }, label),
    h("input", {
      id: "find",
      type: "search",
      maxlength: 60,
      autocomplete: "off",
      placeholder: "Search, or type a new name",
      oninput,
    }),
    h(
      "div.names",
      matches.map((name) => button("", name, () => pick(name), { "aria-pressed": taken.includes(name) })),
    ),
    stranger && [
      button(".wide", [icon("plus"), `Add “${typed.trim()}”`], () => pick(typed.trim())),
      h("p.note", "A name that is not on the list waits for the organizers."),
    ],
  );
}
