// Each thing done to a sheet is a numbered step, stored on the phone before it is sent. The laptop says which step it
// has reached and ignores any that it has seen, so sending one twice is harmless. Steps are kept after that, in case the
// laptop goes back to a backup.

import { announce, ask, eventData, forget, recall, remember, remembered } from "./laptop.js";
import { faultsIn, outcomeOf } from "./scores.js";

const STEPS_AT_ONCE = 20;
const KEPT_MS = 28 * 24 * 3600 * 1000;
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
  if (refused?.do === "follow") record.steps.splice(record.steps.indexOf(refused), 1);
  else if (refused) refused.refused = reply.refused.reason;
  // Another phone may now change any round, and an old draft would hide that.
  if (reply.sheet && !reply.sheet.keeping) record.drafts = {};
  if (reply.sheet?.mustFollow && record.followed !== reply.phone) {
    record.followed = reply.phone;
    record.steps.push({ do: "follow", words: "that you are following", n: ++record.count });
  }
}

// Says whether there was anything to send. A game that the laptop no longer lists may have gone with a backup.
export async function sendAll() {
  const listed = new Set(eventData()?.sent.map((row) => row.link));
  const isMislaid = (id, record) => record.steps[0]?.do === "start" && record.done && !listed.has(`sheet=${id}`);
  const sends = [];
  for (const [id, record] of records()) {
    if (!unsent(record).length && record.at < Date.now() - KEPT_MS) forget(`sheet:${id}`);
    else if (unsent(record).length || isMislaid(id, record)) sends.push(sync(id));
  }
  await Promise.all(sends);
  return sends.length > 0;
}

function lock(sheet, status) {
  Object.assign(sheet, { open: false, status, fate: null });
}

// What each step will do to the sheet. It returns the rounds that the laptop's last check no longer speaks for.
const EFFECTS = {
  round(sheet, { round, entries }) {
    sheet.columns.forEach((column, at) => (column.entries[round - 1] = entries[at] ?? null));
    return [round];
  },
  join(sheet, { column, name, round, leaves }) {
    if (leaves) sheet.columns[column].entries[round - 1] ??= "x";
    const entries = sheet.game.rounds.map((_, at) => (at < round - 1 ? "x" : null));
    sheet.columns.splice(column, 0, { name, listed: true, entries });
    sheet.dealers = sheet.dealers.map((at) => at + (column <= at));
    return sheet.game.rounds.map((_, at) => at + 1);
  },
  remove(sheet, { column }) {
    sheet.columns.splice(column, 1);
    sheet.dealers = sheet.dealers.map((at) => (at - (column < at)) % sheet.columns.length);
    return sheet.game.rounds.map((_, at) => at + 1);
  },
  name: (sheet, { column, name }) => void (sheet.columns[column].name = name),
  dealer: (sheet, { column }) => void (sheet.dealers = [column]),
  hand_in: (sheet) => lock(sheet, "Handed in on this phone, but not delivered. It does not count yet."),
  release: (sheet) => lock(sheet, "No other phone can take over until the laptop has heard of this."),
  abandon: (sheet) => lock(sheet, "This game was given up, and does not count."),
};

// The sheet as it will be once the laptop has the unsent steps.
export function expected(record) {
  const sheet = structuredClone(record.view);
  if (!sheet?.keeping || !sheet.open) return sheet;
  const fits = (step) => !(step.column >= sheet.columns.length + (step.do === "join" && !step.leaves));
  const changed = new Set(unsent(record).flatMap((step) => (fits(step) && EFFECTS[step.do]?.(sheet, step)) || []));
  if (!changed.size) return sheet;
  const standing = (findings) => findings?.filter((each) => !changed.has(each.round));
  sheet.problems = [...standing(sheet.problems), ...[...changed].flatMap((number) => faultsIn(sheet, number))];
  sheet.remarks = standing(sheet.remarks);
  for (const column of sheet.columns) column.confirmed = false;
  return Object.assign(sheet, outcomeOf(sheet));
}
