// A lesson, a step at a time. The laptop marked every possible answer beforehand, so it works anywhere.

import { card, withSuits } from "./cards.js";
import { button, h, notice } from "./dom.js";
import { announce, eventData } from "./laptop.js";

const FEW_CARDS = 5; // in a row, which can then be drawn larger
const fresh = () => ({ scene: 0, tapped: 0, mark: null, solved: false }); // `tapped` has a bit for each choice
let state = fresh();
addEventListener("hashchange", () => (state = fresh()));

export const lessonAddress = (id, step = 1) => `#${new URLSearchParams({ lesson: id, step })}`;
const tappedCount = () => state.tapped.toString(2).replaceAll("0", "").length;

function check(scenes) {
  const [right, reason] = scenes[state.scene].marks.find(([, , answers]) => answers.includes(state.tapped));
  state.mark = { right, reason };
  if (right && scenes[state.scene + 1]) Object.assign(state, { scene: state.scene + 1, tapped: 0 });
  else state.solved ||= right;
  if (!right && scenes[state.scene].taps > 1) state.tapped = 0; // so that trying again is seen to start afresh
  announce();
}

function tap(scenes, bit) {
  const { taps } = scenes[state.scene];
  if (taps && state.mark) state.tapped = 0;
  state.tapped ^= bit;
  state.mark = null;
  if (taps && tappedCount() === taps) check(scenes);
  else announce();
}

function drawScene(scenes, { rows, ask, taps, options }) {
  let choices = 0;
  const choice = () => {
    const bit = 1 << choices++;
    return [() => tap(scenes, bit), { "aria-pressed": Boolean(state.tapped & bit) }];
  };
  const drawRow = ([caption, piles, tappable]) =>
    h(
      "div",
      { role: "group", "aria-label": caption, class: piles.length > 1 && "whole" },
      h("p.note", caption),
      h(
        "div.cards",
        piles.map((pile) =>
          h(
            "span.pile",
            pile.map((each) => card(each, ...(tappable ? choice() : []))),
          ),
        ),
      ),
    );
  const few = rows.every(([, piles]) => piles.length <= FEW_CARDS && piles.every((pile) => pile.length === 1));
  return [
    ask && h("p", h("b", withSuits(ask))),
    rows.length > 0 && h("div.baize", { class: few && "few" }, rows.map(drawRow)),
    !taps && button("", "Check", () => check(scenes), { disabled: !state.tapped }),
    options.length > 0 &&
      h(
        "div.tabs.options",
        options.map((words) => button("", words, ...choice())),
      ),
  ];
}

function ending(id, { title }) {
  const others = Object.entries(eventData().lessons).filter(([other]) => other !== id);
  return {
    head: [h("h1", "You are ready to play"), h("p", title)],
    body: [
      h("p", "That is enough to join in. The rules stay on this phone, in case you want to look something up."),
      h("a.button.main", { href: `#${new URLSearchParams({ new: id })}` }, "Start a game"),
      h("a.button", { href: `#${new URLSearchParams({ rules: title })}` }, "Read the rules"),
      others.map(([other, lesson]) => h("a.button", { href: lessonAddress(other) }, `Learn ${lesson.title}`)),
    ],
  };
}

export function lessonScreen(wanted) {
  const id = wanted.get("lesson");
  const lesson = eventData().lessons[id];
  if (!lesson?.steps)
    return { head: h("h1", "No such lesson"), body: h("a.button", { href: "#rules" }, "Read the rules") };
  const number = Number(wanted.get("step") ?? 1);
  if (!lesson.steps[number - 1]) return ending(id, lesson);
  const { title, text, scenes } = lesson.steps[number - 1];
  const scene = scenes[state.scene];
  const { mark } = state;
  const done = state.solved || scene.marks.length === 0;
  const go = (step) => () => (location.hash = lessonAddress(id, step));
  return {
    head: [h("h1", title), h("p", `${lesson.title} · ${number} of ${lesson.steps.length}`)],
    body: [h("p", text), drawScene(scenes, scene)],
    foot: h(
      "div.lesson-foot",
      h(
        "div",
        { role: "status" },
        mark?.right && notice("good", h("b", "Right. "), withSuits(mark.reason)),
        mark && !mark.right && notice("warn", h("b", "Not quite. "), withSuits(mark.reason), " Try again."),
      ),
      h(
        "div.tabs",
        button("", "Back", go(number - 1), { disabled: number === 1 }),
        button(done ? ".main" : "", done ? "Next" : "Skip", go(number + 1)),
      ),
    ),
  };
}
