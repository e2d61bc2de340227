// An entry is a number, "x" for away, a list of the ranks left in a hand, or null. The laptop says what each card is worth.

export function pointsOf(entry, round) {
  if (Array.isArray(entry)) return entry.reduce((sum, rank) => sum + round.values[rank], 0);
  return typeof entry === "number" ? entry : null;
}

export const figure = (number) => String(number).replace("-", "−");

export function entryText(entry, round) {
  return entry === null ? "" : entry === "x" ? "away" : figure(pointsOf(entry, round) ?? entry);
}

export function totalOf(sheet, column) {
  return column.entries.reduce((sum, entry, at) => sum + pointsOf(entry, sheet.game.rounds[at]), 0);
}

const ROOM_FOR = 10;

// Where there is little room, a long name goes by its first word, unless that could be someone else at the table.
export function shortName(sheet, { name }) {
  const firstWord = (text) => text.split(" ")[0];
  const sharing = sheet.columns.filter((each) => firstWord(each.name).toLowerCase() === firstWord(name).toLowerCase());
  return name.length > ROOM_FOR && sharing.length === 1 && /^\p{L}{3,}$/u.test(firstWord(name))
    ? firstWord(name)
    : name;
}

export const longestWord = (text) => Math.max(...text.split(/[\s-]/).map((word) => word.length));
export const rowOf = (sheet, number) => sheet.columns.map((column) => column.entries[number - 1]);

// Someone who has left stays away until a score is typed for them.
export function isAway({ entries }, number) {
  const hasLeft = entries[number - 2] === "x" && entries.slice(0, number - 1).some((entry) => entry !== "x");
  return (entries[number - 1] ?? (hasLeft && "x")) === "x";
}

// The column that deals a round, counting on from the first dealer. `typed` is that round's draft, if it has one.
export function dealerOf(sheet, number, typed) {
  if (!sheet.dealers.length) return -1;
  let seat = sheet.dealers[0] - 1;
  for (let round = 1; round <= number; round++) {
    const turn = sheet.columns.map((_, step) => (seat + 1 + step) % sheet.columns.length);
    const plays = (at) => (typed && round === number ? typed[at] !== "x" : !isAway(sheet.columns[at], round));
    seat = turn.find(plays) ?? turn[0];
  }
  return seat;
}

// What is wild, and who deals.
export function roundLine(sheet, number, typed) {
  const dealer = sheet.columns[dealerOf(sheet, number, typed)];
  return [sheet.game.rounds[number - 1].wildText, dealer && `${shortName(sheet, dealer)} deals`].filter(Boolean);
}

// Looks a round up in the laptop's tables, until the laptop can check it in full.
export function faultsIn(sheet, number) {
  const round = sheet.game.rounds[number - 1];
  if (!round.span) return [];
  const points = rowOf(sheet, number).map((entry) => pointsOf(entry, round));
  const seats = (test) => [...points.keys()].filter((at) => points[at] !== null && test(points[at]));
  const unmade = seats((score) => score < round.span[0] || score > round.span[1] || round.gaps.includes(score));
  const zeros = seats((score) => score === 0);
  return [
    ...unmade.map((at) => ({ round: number, columns: [at], message: sheet.game.noScore })),
    ...(zeros.length > round.zeros?.most ? [{ round: number, columns: zeros, message: round.zeros.message }] : []),
  ];
}

// Who has the best total of those who played every round, and who did not play them all.
export function outcomeOf(sheet) {
  const whole = sheet.columns.map((column) => !column.entries.includes("x"));
  const totals = sheet.columns.map((column) => totalOf(sheet, column));
  const racing = [...totals.keys()].filter((at) => whole[at]);
  const best = { low: Math.min, high: Math.max }[sheet.game.wins]?.(...racing.map((at) => totals[at]));
  return {
    winners: racing.filter((at) => racing.length > 1 && totals[at] === best),
    asides: whole.map((played) => (played ? "" : sheet.game.partGame)),
  };
}

// The first round that still lacks a score, or 0.
export function nextRound(sheet) {
  return sheet.game.rounds.findIndex((_, at) => sheet.columns.some((column) => column.entries[at] === null)) + 1;
}
