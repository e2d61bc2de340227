// Picking a name from the event's list, or giving one that is not on it.

import { button, h, icon } from "./dom.js";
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

// A name stays where it is when picked, so that the next tap lands where it was aimed.
export function namePicker(label, taken, picked) {
  const known = eventData().names.filter((name) => plain(name).includes(plain(typed)));
  const matches = found.typed === typed ? found.names : known.slice(0, NAMES_AT_ONCE);
  const stranger = typed.trim() && ![...matches, ...taken].some((name) => plain(name) === plain(typed));
  const pick = (name) => {
    document.getElementById("find").value = typed = "";
    picked(name);
  };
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
