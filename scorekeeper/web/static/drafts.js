// What is typed for a round is remembered at every key, as a draft, and becomes a step when the round is saved.

import { edit, recordOf } from "./outbox.js";
import { isAway, nextRound, rowOf } from "./scores.js";

// A correction begins with nobody chosen, unless one score is at fault, so that it cannot land on the wrong player.
function firstSeat(sheet, number, entries) {
  const faulty = sheet.problems.find((problem) => problem.round === number)?.columns;
  return faulty?.length === 1 ? faulty[0] : entries.indexOf(null);
}

export function draftOf(id, sheet, number) {
  const kept = recordOf(id).drafts[number];
  if (kept?.entries.length === sheet.columns.length) return kept;
  const entries = sheet.columns.map((column) => (isAway(column, number) ? "x" : column.entries[number - 1]));
  return { entries, at: firstSeat(sheet, number, entries), fresh: true };
}

export const keepDraft = (id, number, draft) => edit(id, (record) => (record.drafts[number] = draft));
export const dropDraft = (id, number) => edit(id, (record) => delete record.drafts[number]);
export const isSaved = (sheet, number, draft) => JSON.stringify(rowOf(sheet, number)) === JSON.stringify(draft.entries);

export function chooseSeat(id, sheet, number, seat) {
  const draft = draftOf(id, sheet, number);
  keepDraft(id, number, { ...draft, at: seat ?? firstSeat(sheet, number, draft.entries), fresh: true });
}

// When someone joins or is taken off, what was typed stays with its player.
export function reseatDrafts(id, change) {
  edit(id, (record) => {
    for (const [number, draft] of Object.entries(record.drafts)) {
      change(draft.entries, Number(number));
      Object.assign(draft, { at: draft.entries.indexOf(null), fresh: true });
    }
  });
}

// The round that needs the scorer next, or 0. No result is shown while a correction is unsaved or a verdict unread.
export function roundDue(id, sheet) {
  const next = nextRound(sheet);
  const isUnsettled = (number) => {
    const draft = draftOf(id, sheet, number);
    return (!next || number < next) && (draft.checking || !isSaved(sheet, number, draft));
  };
  return Object.keys(recordOf(id).drafts).map(Number).find(isUnsettled) ?? next;
}
