// Handing in by message: writing one for the group chat, and passing on one whose link was tapped.
// event/inbox/message_text.py reads what is written here.

import { button, h, notice } from "./dom.js";
import { announce, ask, base, eventData, eventTag, link } from "./laptop.js";
import { edit, expected, recordOf, unsent } from "./outbox.js";
import { figure, outcomeOf, totalOf } from "./scores.js";

const VERSION = 1;
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"; // chat apps restyle the rest
const LENGTH_DIGITS = 3;
const FIRST_DAY = Date.UTC(2020, 0, 1);
const DAY_MS = 24 * 3600 * 1000;
const [AWAY, FIRST_SCORE] = [0, 16]; // a number between these is the size of a hand
const CRC_32 = 0xedb88320;

const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
const counted = (items) => [number(items.length), ...items];
const text = (words) => counted(new TextEncoder().encode(words));
const hex = (digits) => digits.match(/../g).map((pair) => parseInt(pair, 16));

function entry(sent) {
  if (Array.isArray(sent)) return counted(sent);
  return number(sent === "x" ? AWAY : FIRST_SCORE + 2 * Math.abs(sent) + (sent < 0));
}

function checksum(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_32 : 0);
  }
  return [24, 16, 8, 0].map((shift) => (~crc >>> shift) & 255);
}

function digitsOf(bytes) {
  const radix = BigInt(DIGITS.length);
  let value = bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
  let digits = "";
  for (; value; value /= radix) digits = DIGITS[value % radix] + digits;
  return digits;
}

const undelivered = (record) => unsent(record).find((step) => step.do === "hand_in");

function codeOf(id, record, sheet) {
  const bytes = [
    number(VERSION),
    hex(eventTag + id + eventData().phone),
    number(undelivered(record).n),
    text(sheet.game.id),
    text(record.steps.find((step) => step.do === "start")?.table ?? ""),
    number(Math.max((Date.parse(sheet.date) - FIRST_DAY) / DAY_MS, 0)),
    number(sheet.dealers[0] ?? 0),
    counted(sheet.columns.map((column) => text(column.name))),
    counted(sheet.game.rounds.map((_, at) => sheet.columns.map((column) => entry(column.entries[at])))),
  ].flat(Infinity);
  const digits = digitsOf([...bytes, ...checksum(bytes)]);
  return digitsOf([digits.length >> 8, digits.length & 255]).padStart(LENGTH_DIGITS, "0") + digits;
}

function messageOf(id, record) {
  const sheet = expected(record);
  const day = new Date(sheet.date).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
  const plain = (words) => words.replace(/[•=]/g, " ");
  const { asides } = outcomeOf(sheet);
  const aside = (at) => asides[at] && ` (${asides[at]})`;
  return [
    `Scorekeeper game: ${plain(sheet.title)}, ${day}`,
    ...sheet.columns.map((column, at) => `• ${plain(column.name)} = ${totalOf(sheet, column)}${aside(at)}`),
    `${location.origin}${base}#message=${codeOf(id, record, sheet)}`,
  ].join("\n");
}

// The laptop knows a phone by its cookie, and without one could not tell that the game is the same.
const mayWrite = (record) => Boolean(undelivered(record) && eventData().phone);

export function messageButton(id) {
  return mayWrite(recordOf(id)) && link.trouble && h("a.button.wide", { href: `#send=${id}` }, "Hand in by message");
}

let copying = {}; // the message that was last copied, and whether that worked

export function sendScreen(wanted) {
  const id = wanted.get("send");
  const record = recordOf(id);
  const head = h("h1", "Hand in by message");
  const back = h("a.button", { href: `#sheet=${id}` }, "Back to the game");
  if (!mayWrite(record)) return { head, body: [notice("quiet", "This game needs no message now."), back] };
  const message = messageOf(id, record);
  // A plain http page has no clipboard of its own to write to.
  const copy = () => {
    const box = document.getElementById("message");
    box.select();
    box.setSelectionRange(0, box.value.length);
    copying = { message, worked: document.execCommand("copy") };
    announce();
  };
  const correct = () => {
    edit(id, (each) => (each.steps = each.steps.filter((step) => step.do !== "hand_in" || step.n <= each.done)));
    location.hash = `sheet=${id}&at=sheet`;
  };
  const result = copying.worked
    ? notice("good", "Copied. Now paste it into the chat, and send it unchanged.")
    : notice("warn", "This phone would not copy it. Hold a finger on the message, select it all and copy.");
  return {
    head,
    body: [
      h("p", "Send this to the group chat. Anyone near the laptop can tap its link, or an organizer can paste it in."),
      h("textarea", { id: "message", readonly: true, rows: 6, "aria-label": "The message" }, message),
      h("p.note", "The link lets whoever has it into this event, like the table card. Keep it within the group."),
      h("div.tabs", button("", "Correct a score", correct), back),
    ],
    foot: [
      h("div", { id: "copied", role: "status" }, copying.message === message && result),
      button(".main.wide", "Copy the message", copy),
    ],
  };
}

let tapped = {};

async function passOn(one) {
  one.asking = true;
  one.receipt = await ask("message", { code: one.code });
  one.asking = false;
  announce();
}

export function messageScreen(wanted) {
  if (tapped.code !== wanted.get("message")) tapped = { code: wanted.get("message") };
  if (!tapped.receipt && !tapped.asking && !link.trouble) passOn(tapped);
  const { receipt } = tapped;
  const waiting = link.trouble
    ? notice("warn", "Not delivered. Tap the link again near the laptop, or ask an organizer to paste the message in.")
    : notice("quiet", "Passing it to the laptop…");
  const line = ([name, points]) => h("li", h("b.grow", name), h("span.score", figure(points)));
  return {
    head: [h("h1", "A game by message"), receipt && h("p", receipt.title)],
    body: [
      h("div", { role: "status" }, receipt ? notice(receipt.tone, receipt.told) : waiting),
      receipt?.totals.length > 0 && h("ul.card.rows", { "aria-label": "The totals" }, receipt.totals.map(line)),
    ],
    foot: h("a.button.wide", { href: "#home" }, "Done"),
  };
}
