import { quote } from "../../format";
import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import { type Cell, type Table, isBlankOrZero, isMissing, textOf, cellsIn } from "../cells";
import { looksLikeDates } from "../dates";
import { isTextColumn } from "./columns";
import { dataRows, isWords } from "./data-rows";
import { headerCandidates } from "./header";
import { type HeaderMeaning, meaningOf } from "./header-words";
import type { ColumnRole, Role } from "./roles";

export interface RoleProposal extends ColumnRole {
  /** Never confounder: only someone who knows the business can say that a column drives both spend and sales. */
  role: Exclude<Role, "confounder" | "mediator" | "collider">;
  /** Why, in a few words. */
  reason: string;
}

interface Profile extends HeaderMeaning {
  name: string;
  cells: Cell[];
  distinct: number;
  holds: "dates" | "text" | "numbers";
}

interface Context {
  columns: Profile[];
  date?: Profile;
  market?: Profile;
  outcome?: Profile;
}

/** A first guess at the role of every column that has a header, in the table's order, for the user to confirm. */
export function proposeRoles(table: Table): RoleProposal[] {
  checkLimit("cells", cellsIn(table.rows));
  const columns = profiles(table);
  const varying = columns.filter(({ distinct }) => distinct > 1);
  const date = varying.filter(({ holds }) => holds === "dates").sort((a, b) => b.distinct - a.distinct)[0];
  const outcome = varying
    .filter(({ holds, outcomeRank }) => holds === "numbers" && outcomeRank !== undefined)
    .sort((a, b) => Number(a.outcomeRank) - Number(b.outcomeRank))[0];
  const context = { columns, date, outcome, market: marketOf(varying, date) };
  return columns.map((column) => {
    const [role, reason] = proposal(column, context);
    return { column: column.name, role, reason };
  });
}

function proposal(column: Profile, { columns, date, market, outcome }: Context): [RoleProposal["role"], string] {
  const { holds, cells, distinct } = column;
  if (columns.some((other) => other !== column && other.name === column.name))
    return ["ignore", "Another column has the same header. Rename one to use it."];
  if (distinct <= 1) return ["ignore", "It never varies."];
  if (column === date) return ["date", "It holds dates."];
  if (column === market) return ["market", "It says which market each row is from."];
  if (column === outcome) return ["outcome", "Its header names an outcome."];
  if (holds === "dates" || column.isDatePart) return ["ignore", "The date column supplies the trend and seasons."];
  if (column.isCounter || (date && countsRows(cells))) return ["ignore", "It only numbers the rows."];
  if (market && isFixedWithin(market.cells, cells)) return ["ignore", "It never varies within a market."];
  if (holds === "text")
    return distinct === cells.length
      ? ["ignore", "Its text differs in every row."]
      : ["control", "It holds categories."];
  if (column.isDerived) return ["ignore", "It seems to be worked out from spend or from the outcome."];
  if (column.outcomeRank !== undefined) return ["ignore", "It seems to be another measure of the outcome."];
  if (column.isSpend) return ["channel", "Its header names a spend."];
  if (column.isExposure || column.isMedium) {
    const spend = columns.find(
      (other) => (other.isSpend || (column.isExposure && other.isMedium)) && other.subject === column.subject,
    );
    if (spend) return ["ignore", `${quote(spend.name)} already stands for this channel.`];
    return column.isMedium
      ? ["channel", "Its header names a medium."]
      : ["control", "It is activity with no spend, so it has no ROI."];
  }
  if (column.isTraffic) return ["ignore", "Advertising may work through it, which would make it a mediator."];
  return ["control", "It may explain some of the outcome."];
}

function profiles(table: Table): Profile[] {
  const wordCount = (row: number): number => table.rows[row].filter(isWords).length;
  const candidates = headerCandidates(table).map((row) => ({ row, words: wordCount(row) }));
  const header = candidates.sort((a, b) => b.words - a.words)[0];
  if (!header || header.words < 2)
    refuse(
      "There is no header row. Select the weekly table with its headers: the outcome, the spends and any controls.",
    );
  const filled = table.rows[header.row].flatMap((cell, position) =>
    isBlankOrZero(cell, table) ? [] : [{ name: textOf(cell), position }],
  );
  const { indexes } = dataRows(table, header.row, {});
  if (indexes.length === 0) refuse("There are no rows of numbers under the headers. Select the whole weekly table.");
  return filled.map(({ name, position }) => {
    const cells = indexes.map((row) => table.rows[row][position]);
    const meaning = meaningOf(name);
    const holds = looksLikeDates(cells) ? "dates" : isTextColumn(cells) ? "text" : "numbers";
    const values = new Set(cells.filter((cell) => !isMissing(cell)));
    // A flag or an event that is typed only where it applies has the blank as its other value.
    const distinct = values.size + Number(values.size === 1 && !values.has(0) && cells.some(isMissing));
    return { ...meaning, name, cells, distinct, holds };
  });
}

/** Where dates repeat, the column that tells their rows apart. Otherwise one whose header says so. */
function marketOf(columns: Profile[], date: Profile | undefined): Profile | undefined {
  const repeating = columns.filter(({ distinct, cells }) => distinct * 2 <= cells.length);
  const named = repeating.filter(({ isMarket }) => isMarket);
  if (!date) return named[0];
  if (date.distinct * 1.5 > date.cells.length) return undefined;
  const separates = ({ cells }: Profile): boolean =>
    new Set(cells.map((cell, i) => `${textOf(cell)}\n${textOf(date.cells[i])}`)).size === cells.length;
  return [...named, ...repeating.filter(({ holds }) => holds === "text")].find(separates) ?? named[0];
}

function countsRows(cells: Cell[]): boolean {
  return cells.every((cell, i) => typeof cell === "number" && (i === 0 || cell - 1 === cells[i - 1]));
}

function isFixedWithin(groups: Cell[], cells: Cell[]): boolean {
  const first = new Map<Cell, Cell>();
  return cells.every((cell, i) => (first.has(groups[i]) ? first.get(groups[i]) === cell : first.set(groups[i], cell)));
}
