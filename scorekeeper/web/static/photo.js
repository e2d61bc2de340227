// Sending a photo of a paper sheet. The laptop takes the same picture only once, however often it is sent.

import { button, fill, h, notice } from "./dom.js";
import { ask, link } from "./laptop.js";
import "./page.js";

const WAIT_MS = 90_000;
const say = (tone, ...content) => fill(document.getElementById("verdict"), notice(tone, content));

async function send(picture) {
  say("quiet", "Sending…");
  const reply = await ask("photo", picture, WAIT_MS);
  if (reply) say(reply.taken ? "good" : "bad", reply.told);
  else
    say(
      "warn",
      h("p", `The photo is not sent. ${link.trouble}`),
      button("", "Try again", () => send(picture)),
    );
}

for (const input of document.querySelectorAll("input[type=file]")) {
  input.onchange = () => {
    const [picture] = input.files;
    if (picture?.size >= input.dataset.most)
      say("bad", `That picture is too large. The most is ${input.dataset.most / 1e6} MB.`);
    else if (picture) send(picture);
  };
}
