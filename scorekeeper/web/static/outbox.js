// Each thing done to a sheet is a numbered step, stored on the phone before it is sent. The laptop says which step it
// has reached and ignores any that it has seen, so sending one twice is harmless. Steps are kept after that, in case the
// laptop goes back to a backup.

import { announce, ask, forget, recall, remember, remembered } from "./laptop.js";

const STEPS_AT_ONCE = 20;
const KEPT_MS = 14 * 24 * 3600 * 1000;
const sending = new Map();

export const recordOf = (id) => recall(`sheet:${id}`) ?? { view: null, done: 0, count: 0, steps: [], drafts: {} };
export const records = () => remembered("sheet:").map((id) => [id, recordOf(id)]);
export const unsent = (record) => record.steps.filter((step) => step.n > record.done && !step.refused);

export function edit(id, change) {
  const record = recordOf(id);
  change(record);
  remember(`sheet:${id}`, { ...record, at: Date.now() });
  announce();
}

export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// `words` is what the step is called while it is unsent.
export function take(id, words, step) {
  edit(id, (record) => record.steps.push({ ...step, words, n: ++record.count }));
  return sync(id);
}

export function retryRefused(id) {
  edit(id, (record) => {
    const again = record.steps.filter((step) => step.refused);
    record.steps = record.steps.filter((step) => !step.refused);
    record.steps.push(...again.map((step) => ({ ...step, refused: "", n: ++record.count })));
  });
  return sync(id);
}

// Sends what is unsent, and fetches the sheet as the laptop has it. One request at a time, so replies keep their order.
export function sync(id) {
  if (!/^[0-9a-f]{16}$/.test(id)) return null;
  if (!sending.has(id))
    sending.set(
      id,
      exchange(id).finally(() => sending.delete(id)),
    );
  return sending.get(id);
}

async function exchange(id) {
  do {
    const steps = unsent(recordOf(id)).slice(0, STEPS_AT_ONCE);
    const reply = await ask(`sheets/${id}`, steps.length ? { after: recordOf(id).done, steps } : null);
    if (!reply) return;
    const before = recordOf(id);
    const same = JSON.stringify([before.view, before.done]) === JSON.stringify([reply.sheet, reply.done]);
    if (!same || reply.refused || !before.at) edit(id, (record) => absorb(record, reply));
  } while (unsent(recordOf(id)).length);
}

function absorb(record, reply) {
  // With a new cookie this is another phone to the laptop, and the old one's steps are not its to repeat.
  if (record.phone && record.phone !== reply.phone) record.steps = record.steps.filter((step) => step.n > record.done);
  Object.assign(record, { phone: reply.phone, done: reply.done, count: Math.max(record.count, reply.done) });
  record.missing = !reply.sheet;
  record.view = reply.sheet ?? record.view;
  const refused = record.steps.find((step) => step.n === reply.refused?.n);
  if (refused) refused.refused = reply.refused.reason;
}

export function sendAll() {
  for (const [id, record] of records()) {
    if (unsent(record).length) sync(id);
    else if (record.at < Date.now() - KEPT_MS) forget(`sheet:${id}`);
  }
}

// The sheet as it will be once the laptop has the unsent steps.
export function expected(record) {
  const sheet = JSON.parse(JSON.stringify(record.view));
  if (!sheet?.keeping || !sheet.open) return sheet;
  for (const step of unsent(record)) {
    if (step.do === "round") {
      sheet.columns.forEach((column, at) => (column.entries[step.round - 1] = step.entries[at] ?? null));
      sheet.problems = sheet.problems.filter((problem) => problem.round !== step.round);
      sheet.remarks = sheet.remarks?.filter((remark) => remark.round !== step.round);
      sheet.winners = [];
    } else if (step.do === "name") sheet.columns[step.column].name = step.name;
    else if (step.do === "join") {
      const entries = sheet.game.rounds.map((_, at) => (at < step.round - 1 ? "x" : null));
      sheet.columns[step.column] = { name: step.name, listed: true, entries };
    } else if (step.do === "dealer") sheet.dealers = [step.column];
    else if (["hand_in", "release", "abandon"].includes(step.do))
      Object.assign(sheet, { open: false, status: "Waiting for the laptop." });
  }
  return sheet;
}
