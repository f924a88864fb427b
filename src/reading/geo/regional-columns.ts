import { refuse } from "../../refusal";
import { type Category, categoryOf } from "../../regression/design";
import type { Cell } from "../cells";
import { looksLikeDates } from "../table/dates";
import type { LabelledColumn, LabelledTable } from "../table/labelled-table";
import { isSummaryLabel } from "../table/labels";
import { parseHeader } from "../vocabulary/header";
import { isGiven, isTextColumn } from "../weekly/columns";
import { type HeaderHints, meaningOf } from "../weekly/header-words";
import { type ColumnRole, type Role, checkGivenOnce, checkSizes } from "../weekly/roles";
import { columnHeaded } from "../weekly/weekly-table";

/** A column with what its header suggests, and the role that the user gave it, if any. */
export interface RegionalColumn extends LabelledColumn {
  hints: HeaderHints;
  listing?: ColumnRole;
}

/** A column that nearly tells a date's rows apart is the market. Its few repeats are then refused by name. */
const MOST_REPEATS = 0.2;
/** A column's kind shows in this many cells, spread over it. */
const SAMPLED = 500;

/** The columns that the roles do not set aside. */
export function regionalColumns(table: LabelledTable, roles: ColumnRole[]): RegionalColumn[] {
  checkGivenOnce(roles);
  if (roles.some(({ leaveOut }) => leaveOut?.length)) refuse({ code: "geoCannotLeaveOut" });
  const listings = new Map<number, ColumnRole>();
  for (const listing of roles) {
    const isUsed = ["outcome", "date", "market", "channel"].includes(listing.role);
    if (isUsed) checkSizes(listing);
    const column = isUsed
      ? columnHeaded(table, listing.column)
      : table.columns.find(({ label }) => label.toLowerCase() === listing.column.trim().toLowerCase());
    if (column && (isUsed || !listings.has(column.position))) listings.set(column.position, listing);
  }
  return table.columns.map((column) => ({
    ...column,
    hints: meaningOf(column.label),
    listing: listings.get(column.position),
  }));
}

export function withRole(columns: RegionalColumn[], role: Role): RegionalColumn | undefined {
  return columns.find(({ listing }) => listing?.role === role);
}

export function unlisted(columns: RegionalColumn[]): RegionalColumn[] {
  return columns.filter(({ listing }) => !listing);
}

function holdsText({ cells }: LabelledColumn): boolean {
  const stride = Math.ceil(cells.length / SAMPLED);
  return isTextColumn(stride > 1 ? cells.filter((_, row) => row % stride === 0) : cells);
}

/** The finest column of dates, or else of period numbers. */
export function dateColumn(columns: RegionalColumn[]): RegionalColumn {
  const finest = (some: RegionalColumn[]): RegionalColumn | undefined =>
    some.length < 2 ? some[0] : some.reduce((a, b) => (new Set(b.cells).size > new Set(a.cells).size ? b : a));
  const open = unlisted(columns).filter(({ hints }) => !hints.isMarket && !hints.isSpend && !isOutcome(hints));
  const named = open.filter(({ hints, label }) => hints.isDatePart || parseHeader(label).whole?.name === "slice");
  const dated = (some: RegionalColumn[]): RegionalColumn[] =>
    some.filter(({ cells }) => looksLikeDates([...new Set(cells)]));
  return (
    withRole(columns, "date") ??
    finest(dated(open)) ??
    finest(named.filter((column) => !holdsText(column))) ??
    named.find(({ cells }) => cells.some(isPeriodLabel)) ??
    refuse({ code: "geoNoDates" })
  );
}

/** "Week 12" or "P3". */
export function isPeriodLabel(cell: Cell): cell is string {
  return typeof cell === "string" && /^\s*\p{L}+[\s._-]*\d{1,4}\s*$/u.test(cell);
}

/** The column that tells apart the rows of one date. */
export function marketColumn(columns: RegionalColumn[], dates: Category): RegionalColumn {
  const listed = withRole(columns, "market");
  if (listed) return listed;
  const rows = dates.codes.length;
  const repeatsOf = ({ label, cells }: RegionalColumn): number => {
    const { codes, levels } = categoryOf(label, cells);
    if (levels < 2 || 2 * levels > rows) return rows;
    const seen = new Set<number>();
    for (let row = 0; row < rows; row++) seen.add(codes[row] * dates.levels + dates.codes[row]);
    return rows - seen.size;
  };
  const open = unlisted(columns).filter(({ hints }) => !hints.isSpend && !isOutcome(hints));
  const named = open.filter(({ hints }) => hints.isMarket);
  const isCoded = ({ cells }: RegionalColumn): boolean => cells.every(Number.isInteger);
  for (const candidates of [named, open.filter(holdsText), open.filter(isCoded)]) {
    const ranked = candidates.map((column) => ({ column, repeats: repeatsOf(column) }));
    // Where both a market's name and its code would do, they are the same markets, and people type the name.
    ranked.sort((a, b) => a.repeats - b.repeats || Number(holdsText(b.column)) - Number(holdsText(a.column)));
    if (ranked[0]?.repeats <= MOST_REPEATS * rows) return ranked[0].column;
  }
  return named.length === 1 ? named[0] : refuseChoice("market", named);
}

/** Money is preferred to a count. Any other choice is the user's. */
export function outcomeColumn(columns: RegionalColumn[], varying: RegionalColumn[]): RegionalColumn {
  const listed = withRole(columns, "outcome");
  if (listed) return listed;
  const figures = varying.filter(
    (column) => !isSpend(column) && !isAside(column) && !holdsText(column) && column.cells.some(isGiven),
  );
  const named = figures.filter(({ hints }) => isOutcome(hints));
  const candidates = [named.filter(({ hints }) => hints.isMoney), named, figures].find(({ length }) => length > 0);
  return candidates?.length === 1 ? candidates[0] : refuseChoice("outcome", candidates ?? []);
}

/** Each channel's spend. A total beside the channels that it adds up is none. */
export function spendColumns(table: LabelledTable, columns: RegionalColumn[]): RegionalColumn[] {
  const listed = columns.flatMap((column) => {
    if (column.listing?.role !== "channel") return [];
    const { spend } = column.listing;
    return [spend ? { ...column, ...columnHeaded(table, spend), label: column.label } : column];
  });
  const found = unlisted(columns).filter(
    (column) => isSpend(column) && !holdsText(column) && !listed.some(({ position }) => position === column.position),
  );
  const all = [...listed, ...found];
  return all.filter(({ listing, label, hints }) => {
    const isRepeat =
      !hints.isSpend && all.some((other) => other.hints.isSpend && other.hints.subject === hints.subject);
    return listing || !(isRepeat || (all.length > 1 && hints.subject === "" && isSummaryLabel(label)));
  });
}

/** With a row for each date, the columns that are markets. Where some headers name an outcome, only those are. */
export function marketColumns(columns: RegionalColumn[]): RegionalColumn[] {
  // Among other states, ID and MO are no counter and no month.
  const codes = columns.filter(({ label }) => /^[A-Z]{2}$/.test(label));
  const isCode = (column: RegionalColumn): boolean => 2 * codes.length > columns.length && codes.includes(column);
  const figures = unlisted(columns).filter(
    (column) =>
      isCode(column) || (!isSpend(column) && !isAside(column) && !holdsText(column) && !looksLikeDates(column.cells)),
  );
  const named = figures.filter(({ hints, label }) => isOutcome(hints) && !isSummaryLabel(label));
  const markets = named.length > 0 ? named : figures;
  return markets.length > 1 && !withRole(columns, "outcome") ? markets : refuse({ code: "geoNoMarkets" });
}

function isSpend({ hints }: RegionalColumn): boolean {
  return (hints.isSpend || hints.isMedium) && !hints.isTransform;
}

function isOutcome({ outcomeRank, isTransform }: HeaderHints): boolean {
  return outcomeRank !== undefined && !isTransform;
}

/** A figure that is neither sales nor spend. */
function isAside({ hints, header }: RegionalColumn): boolean {
  const { isDatePart, isCounter, isDerived, isExposure, isDriver, isWorth } = hints;
  return header === null || isDatePart || isCounter || isDerived || isExposure || isDriver || isWorth;
}

function refuseChoice(role: "outcome" | "market", columns: RegionalColumn[]): never {
  refuse({ code: "geoWhichColumn", role, columns: columns.map(({ label }) => label) });
}
