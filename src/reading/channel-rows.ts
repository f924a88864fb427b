import { contentOf, markOf } from "../memory";
import { ownValue } from "../own-value";
import { refuse } from "../refusal";
import { type Cell, type Table, isBlankOrZero, isMissing, isNonZero, textOf } from "./cells";
import { channelKey } from "./channel-names";
import { type ReadingAccount, type ReadingChoices, markUsed, newAccount } from "./roi/account";
import { MEANINGS } from "./roi/meanings";
import { isDateText } from "./table/dates";
import { type FigureAt, figuresIn } from "./table/figures";
import { type LabelledColumn, type LabelledTable, keepRows, placeOf } from "./table/labelled-table";
import { isFigure, isWords } from "./table/lines";
import { readTable } from "./table/read-table";
import { type Header, UNIT_TAGS, has, isOnly, parseHeader } from "./vocabulary/header";
import type { Period } from "./vocabulary/units";

export type RowsKind = "tests" | "plan" | "limits";

export interface ParsedColumn extends LabelledColumn {
  parsed: Header;
  holds: "figures" | "words" | "little";
}

/** A short table in which each row is about one channel, such as lift tests or a plan. */
export type ShortTable = LabelledTable<ParsedColumn>;

export interface ChannelRows extends ShortTable {
  /** The channel of each row. */
  names: string[];
  /**
   * Each row's name in choices: its channel, which of that channel's rows it is, and a mark of its cells, so that a
   * saved answer never moves to another row when the table is sorted. An option names a row without the mark.
   */
  rowIds: string[];
}

interface Readers {
  /** Tells this kind of table's headers from other words. */
  isKnown(header: Cell): boolean;
  isAmount?(header: Cell): boolean;
}

/** Finds the table, and starts its account. */
export function readShortTable(range: Table, what: RowsKind, readers: Readers, account: ReadingAccount): ShortTable {
  const isName = (header: Cell): boolean => nameRank(header) < OTHER_NAME;
  const { further, ...read } = readTable(range, {
    ...readers,
    namesRows: isName,
    isKnown: (header) => readers.isKnown(header) || nameRank(header) < Infinity,
  });
  Object.assign(account, newAccount(read), { offers: what });
  // A header with no rows yet is taken for a title of the next table down, which would then be read in its place.
  const followsEmptyTable =
    read.columns.some(({ header }) => nameRank(header) < Infinity) &&
    read.titles.some((cells) => cells.some(isName) && new Set(cells.filter(isWords).filter(readers.isKnown)).size > 1);
  if (followsEmptyTable || further.some(({ columns }) => columns.some(({ header }) => readers.isKnown(header))))
    refuse({ code: "secondTableInRange", what });
  const columns = read.columns.map((column): ParsedColumn => {
    const [figures, words] = [column.cells.filter(isFigure).length, column.cells.filter(isLabel).length];
    return {
      ...column,
      parsed: parseHeader(column.header),
      holds: words > figures ? "words" : figures > 0 ? "figures" : "little",
    };
  });
  return { ...read, columns };
}

/** Takes out the column of channels, and the rows that the user left out. `isFree` says that a column means nothing else. */
export function withChannels(
  table: ShortTable,
  what: RowsKind,
  isFree: (column: ParsedColumn) => boolean,
  { choices, account }: { choices: ReadingChoices; account: ReadingAccount },
): ChannelRows {
  const unchosen = table.columns.filter(({ id }) => !ownValue(choices.meanings, id));
  const column =
    table.columns.find(({ id }) => ownValue(choices.meanings, id) === "name") ??
    unchosen
      .filter(({ header }) => nameRank(header) < Infinity)
      .sort((a, b) => nameRank(a.header) - nameRank(b.header))[0] ??
    unchosen.find((each) => isFree(each) && each.cells.some(isWords)) ??
    refuse({ code: "noChannelColumn", what });
  markUsed(account, column, MEANINGS.name);
  const seen = new Map<string, number>();
  const answered = new Set([choices.leftOut, choices.confirmed, Object.keys(choices.signs ?? {})].flat());
  const named = column.cells.map((cell, row) => {
    if (isBlankOrZero(cell, table)) refuse({ code: "rowWithoutChannel", what, place: placeOf(table, row, column) });
    const key = channelKey(cell);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    const place = `${key}#${seen.get(key)}`;
    // A formula may see an empty cell as 0, and must find the same mark.
    const mark = markOf(contentOf(table.columns.map(({ cells }) => cells[row]).filter(isNonZero)));
    return { row, name: textOf(cell), id: answered.has(place) ? place : `${place}~${mark}` };
  });
  const leftOut = new Set(choices.leftOut);
  const kept = named.filter(({ id }) => !leftOut.has(id));
  if (kept.length < named.length)
    account.skipped.push({
      code: "rowsLeftOut",
      names: named.filter(({ id }) => leftOut.has(id)).map(({ name }) => name),
    });
  const others = { ...table, columns: table.columns.filter((other) => other !== column) };
  return {
    ...keepRows(
      others,
      kept.map(({ row }) => row),
    ),
    names: kept.map(({ name }) => name),
    rowIds: kept.map(({ id }) => id),
  };
}

/**
 * A column such as `Unit` that says "k" or "per week" on every row is read as a title would be. One that says
 * something else on some row is asked about.
 */
export function withUnitColumns<Rows extends ShortTable>(
  table: Rows,
  what: RowsKind,
  { meanings }: ReadingChoices,
): Rows {
  const isUnit = (text: string): boolean => isOnly(parseHeader(text), [...UNIT_TAGS, "rate"], "filler");
  const columns = table.columns.filter((column) => {
    const labels = labelsIn(column);
    return !ownValue(meanings, column.id) && labels.length > 0 && labels.every(isUnit) && labels.join() !== "x";
  });
  const titles = columns.flatMap((column) => {
    const units = labelsIn(column);
    const headers = units.map(parseHeader);
    // Each test is a sum of its own, in whatever currency.
    if (what === "tests" && headers.every(({ currency, scale, rate }) => currency && !scale && !rate)) return [];
    if (units.length > 1 || has(headers[0], "percent", "times") || column.cells.some((cell) => !isLabel(cell)))
      refuse({ code: "unitsByRow", id: column.id, label: column.label });
    return [units];
  });
  return {
    ...table,
    columns: table.columns.filter((column) => !columns.includes(column)),
    titles: [...table.titles, ...titles],
  };
}

/** How many periods a rate runs for on each row: the user's answer, or else a column such as `Weeks`. */
export function periodsIn(
  table: ShortTable,
  { rate, label }: { rate?: Period; label: string },
  { choices, account }: { choices: ReadingChoices; account: ReadingAccount },
): (row: number) => number {
  if (!rate) return () => 1;
  const given = choices.periods?.[rate];
  // "Week" numbers a week, where "Weeks" counts them.
  const column = table.columns.find(
    ({ parsed, holds }) =>
      holds === "figures" &&
      isOnly(parsed, ["period"], "duration", "counter", "test", "filler") &&
      parsed.terms.some(({ period, text }) => period === rate && (text.endsWith("s") || has(parsed, "duration"))),
  );
  const at: FigureAt = given === undefined ? figuresIn(table, column) : () => given;
  if (given === undefined) markUsed(account, column, "Number of periods");
  return (row) => {
    const count = at(row) ?? 0;
    return count > 0 ? count : refuse({ code: "periodsNeeded", label, rate, takesColumn: true });
  };
}

/** The different texts in a column. */
export function labelsIn({ cells }: LabelledColumn): string[] {
  return [...new Set(cells.filter(isLabel).map(textOf))];
}

function isLabel(cell: Cell): boolean {
  return typeof cell === "string" && isNonZero(cell) && !isMissing(cell) && isWords(cell) && !isDateText(cell);
}

/** From here on, a header names the channels only when no better one does. */
const OTHER_NAME = 100;

function nameRank(header: Cell): number {
  const { whole, terms } = parseHeader(header);
  if (whole?.name === "label") return OTHER_NAME + whole.rank;
  if (whole?.name !== "name") return Infinity;
  // A test has a name of its own.
  return terms[0].text === "name" ? 2 * OTHER_NAME : whole.rank;
}
