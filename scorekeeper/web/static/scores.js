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
  return name.length > ROOM_FOR && sharing.length === 1 && /^\p{L}{3,}$/u.test(firstWord(name)) ? firstWord(name) : name;
}

// What is wild, and who deals.
export function roundLine(sheet, number) {
  const dealer = sheet.columns[sheet.dealers[number - 1]];
  return [sheet.game.rounds[number - 1].wildText, dealer && `${shortName(sheet, dealer)} deals`].filter(Boolean);
}

// The first round that still lacks a score, or 0.
export function nextRound(sheet) {
  return sheet.game.rounds.findIndex((_, at) => sheet.columns.some((column) => column.entries[at] === null)) + 1;
}
