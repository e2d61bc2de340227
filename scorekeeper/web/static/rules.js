// The rules of this event, as the laptop worded them.

import { h } from "./dom.js";
import { eventData } from "./laptop.js";

export function rulesScreen() {
  const section = ([title, paragraphs]) =>
    h(
      "section.card.prose",
      h("h2", title),
      paragraphs.map((paragraph) => h("p", paragraph)),
    );
  return { head: [h("h1", "The rules"), h("p", eventData().name)], body: eventData().rules.map(section) };
}
