// Sending a photo of a paper sheet. The laptop takes the same picture only once, however often it is sent.

import { today } from "./days.js";
import { button, h, icon, notice } from "./dom.js";
import { announce, ask, eventData, forget, link, recall, remember } from "./laptop.js";

const WAIT_MS = 90_000;
let verdict = null;
let held = null; // a picture that did not get through; it is too large to store, so it goes with the page

function say(tone, ...lines) {
  verdict = { tone, lines };
  announce();
}

async function send(picture) {
  const most = eventData().photoBytes;
  if (picture.size >= most)
    return say("bad", "Take it again.", `That picture is too large. The most is ${most / 1e6} MB.`);
  held = null;
  remember("unsent photo", today());
  say("quiet", "Sending…");
  const reply =
    (await ask("hello")) &&
    (await ask(`photo?${new URLSearchParams({ by: recall("sender") ?? "" })}`, picture, WAIT_MS));
  if (!reply) {
    held = picture;
    return say("warn", `The photo is not sent. ${link.trouble}`);
  }
  forget("unsent photo");
  if (reply.usable) say("good", reply.told);
  else say("bad", "Take it again.", reply.told);
}

export function unsentPhotoRows() {
  const date = recall("unsent photo");
  const detail = "Send it again near the laptop";
  return date ? [{ title: "A photo", detail, date, side: "Not delivered", tone: "warn", link: "photo" }] : [];
}

function picker(selector, words, more) {
  const oninput = ({ target }) => {
    const [picture] = target.files;
    target.value = "";
    if (picture) send(picture);
  };
  return h(selector, words, h("input", { type: "file", accept: "image/jpeg,image/png", oninput, ...more }));
}

export function photoScreen() {
  return {
    head: [h("h1", "Send a photo of the sheet"), h("p", eventData().name)],
    body: [
      h(
        "div",
        { id: "verdict", role: "status" },
        verdict
          ? notice(
              verdict.tone,
              verdict.lines.map((line) => h("p", line)),
              held && button("", "Try again", () => send(held)),
            )
          : link.trouble &&
              notice("warn", "A photo needs the laptop. Keep the paper, and send it when you are in reach."),
      ),
      h(
        "p",
        "Lay the sheet flat in good light, with all four corners in the picture. Keep the paper until prize night.",
      ),
      !eventData().me && [
        h("label", { for: "sender" }, "Your name, in case the organizers need to ask"),
        h("input", {
          id: "sender",
          maxlength: 60,
          value: recall("sender"),
          oninput: ({ target }) => remember("sender", target.value),
        }),
      ],
      picker("label.button.main.wide", [icon("camera"), "Take a photo"], { capture: "environment" }),
      picker("label.button.wide", "Choose one already taken"),
    ],
  };
}

addEventListener("hashchange", () => held || (verdict = null));
