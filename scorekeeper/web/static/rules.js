// The rules of this event, as the laptop worded them. A game with a lesson leads with its pictures.

import { card } from "./cards.js";
import { h } from "./dom.js";
import { eventData } from "./laptop.js";
import { lessonAddress } from "./lesson.js";

function pictured({ title, text, example, note }) {
  const groups = example.map((group) =>
    h(
      "div.cards",
      group.map((each) => card(each)),
    ),
  );
  return [h("p", h("b", `${title}. `), text), groups.length > 0 && h("div.example", groups, note && h("p.note", note))];
}

export function rulesScreen(wanted) {
  const { name, rules, lessons } = eventData();
  const [title, paragraphs] = rules.find(([each]) => each === wanted.get("rules")) ?? rules[0];
  const [id, lesson] = Object.entries(lessons).find(([, each]) => each.title === title) ?? [];
  const tab = ([each]) =>
    h(
      "a.button",
      { href: `#${new URLSearchParams({ rules: each })}`, "aria-current": each === title ? "true" : null },
      each,
    );
  return {
    head: [h("h1", "The rules"), h("p", name)],
    body: [
      h("div.tabs", rules.map(tab)),
      lesson && [
        h("a.button.main", { href: lessonAddress(id) }, "New to it? Learn in five minutes"),
        h("section.card.prose", h("h2", "In pictures"), lesson.steps.map(pictured)),
      ],
      h(
        "section.card.prose",
        h("h2", lesson ? "In full" : title),
        paragraphs.map((paragraph) => h("p", paragraph)),
      ),
    ],
  };
}
