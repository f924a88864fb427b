import { pick } from "../../numerics/vectors";
import { type Message, attempt, isRefused, refuse } from "../../refusal";
import { type Category, categoryOf } from "../../regression/design";
import { type Cell, type Table, isMissing, textOf } from "../cells";
import { looksLikeDates, readDates } from "../table/dates";
import { numbersIn } from "../table/figures";
import type { LabelledColumn, LabelledTable } from "../table/labelled-table";
import { readTable } from "../table/read-table";
import { isFixedWithin, isTextColumn } from "./columns";
import { type HeaderHints, meaningOf } from "./header-words";
import type { ColumnRole, Role } from "./roles";
import { transformFinder } from "./transforms";

export interface RoleProposal extends ColumnRole {
  /** Never confounder: only someone who knows the business can say that a column drives both spend and sales. */
  role: Exclude<Role, "confounder" | "mediator" | "collider">;
  reason: Message;
  /** A control whose header names something that budgets often follow, and so one to ask about. */
  mayConfound: boolean;
}

type Reason = Extract<Message, { code: "proposedRole" }>["reason"];
type Proposed = [role: RoleProposal["role"], reason: Reason, other?: string];

interface Profile extends HeaderHints, LabelledColumn {
  distinct: number;
  holds: "dates" | "text" | "numbers";
}

interface Context {
  columns: Profile[];
  date?: Profile;
  market?: Profile;
  markets?: Category;
  outcome?: Profile;
  worth?: Profile;
}

/** A first guess at the role of every column, in the table's order, for the user to confirm. */
export function proposeRoles(data: Table): RoleProposal[] {
  const table = readTable(data, { isKnown: () => false });
  const columns = profiles(table);
  const varying = columns.filter(({ distinct }) => distinct > 1);
  const date = varying.filter(({ holds }) => holds === "dates").sort((a, b) => b.distinct - a.distinct)[0];
  const outcome = varying
    .filter(({ holds, outcomeRank, isTransform }) => holds === "numbers" && outcomeRank !== undefined && !isTransform)
    .sort((a, b) => Number(a.outcomeRank) - Number(b.outcomeRank))[0];
  const worth =
    outcome && !outcome.isMoney ? columns.find(({ isWorth, holds }) => isWorth && holds === "numbers") : undefined;
  const market = marketOf(varying, date);
  const context = { columns, date, outcome, worth, market, markets: market && categoryOf(market.label, market.cells) };
  const proposals = proposalsFor(table, context);
  return columns.map((column, i) => {
    const [role, reason, other] = proposals[i];
    return {
      column: column.label,
      role,
      ...(role === "outcome" && worth && { value: worth.label }),
      reason: { code: "proposedRole", reason, other },
      mayConfound: role === "control" && column.isDriver,
    };
  });
}

/** The roles that the proposals amount to, for someone who confirms them all. */
export function proposedListings(proposals: RoleProposal[]): ColumnRole[] {
  return proposals.map(({ column, role, value }) => (value === undefined ? { column, role } : { column, role, value }));
}

function proposal(column: Profile, { columns, date, market, markets, outcome, worth }: Context): Proposed {
  const { holds, cells, distinct } = column;
  if (columns.some((other) => other !== column && other.label === column.label)) return ["ignore", "sameHeader"];
  if (column === worth) return ["ignore", "worth"];
  if (distinct <= 1) return ["ignore", "constant"];
  if (column === date) return ["date", "dates"];
  if (column === market) return ["market", "market"];
  if (column === outcome) return ["outcome", "outcome"];
  if (holds === "dates" || (column.isDatePart && (date || holds === "numbers"))) return ["ignore", "datePart"];
  if (column.isCounter || (date && countsRows(cells))) return ["ignore", "counter"];
  if (markets && isFixedWithin(markets, cells)) return ["ignore", "fixedInMarket"];
  if (holds === "text") return distinct === cells.length ? ["ignore", "uniqueText"] : ["control", "categories"];
  if (column.isDerived) return ["ignore", "derived"];
  if (column.outcomeRank !== undefined) return ["ignore", "otherOutcome"];
  const source = columns.find(
    (other) =>
      other !== column &&
      other.subject === column.subject &&
      !other.isTransform &&
      (column.isTransform
        ? other.isSpend || other.isMedium
        : !column.isSpend &&
          ((other.isSpend && (column.isExposure || column.isMedium)) || (other.isMedium && column.isExposure))),
  );
  if (source) return ["ignore", column.isTransform ? "transform" : "sameChannel", source.label];
  if (column.isSpend) return ["channel", "spend"];
  if (column.isMedium) return ["channel", "medium"];
  if (column.isExposure) return ["control", "unpaid"];
  if (column.isTraffic) return ["ignore", "mediator"];
  return ["control", "other"];
}

/** Each column's proposal. A control that the data show to be worked out from a channel is ignored, whatever its name. */
function proposalsFor(table: LabelledTable, context: Context): Proposed[] {
  const { columns, date, market } = context;
  const proposals = columns.map((column) => proposal(column, context));
  const seriesOf = (column: Profile, rows: number[]): Float64Array =>
    pick(numbersIn(table, column, "money").values, rows);
  const result = attempt(() => {
    const rows = table.positions.map((_, row) => row).filter((row) => market?.cells[row] === market?.cells[0]);
    const dates = date && readDates(date.cells, date.label).values;
    if (dates) rows.sort((a, b) => dates[a] - dates[b]);
    const channels = columns.filter((_, i) => proposals[i][0] === "channel");
    const sourceOf = transformFinder(channels.map((channel) => seriesOf(channel, rows)));
    return proposals.map((proposed, i): Proposed => {
      const isCandidate = proposed[0] === "control" && columns[i].holds === "numbers" && !columns[i].isDriver;
      const source = isCandidate ? channels[sourceOf(seriesOf(columns[i], rows))] : undefined;
      return source ? ["ignore", "transform", source.label] : proposed;
    });
  });
  // A column that cannot be read is refused, with its cause, once it has a role.
  return isRefused(result) ? proposals : result;
}

function profiles(table: LabelledTable): Profile[] {
  if (table.columns.filter(({ header }) => header !== null).length < 2) refuse({ code: "noWeeklyHeader" });
  if (table.positions.length === 0) refuse({ code: "noWeeklyRows" });
  return table.columns.flatMap((column) => {
    const { header, cells } = column;
    const holds = looksLikeDates(cells) ? "dates" : isTextColumn(cells) ? "text" : "numbers";
    // pandas writes its index of dates with no header.
    if (header === null && holds !== "dates") return [];
    const values = new Set(cells.filter((cell) => !isMissing(cell)));
    // A flag or an event that is typed only where it applies has the blank as its other value.
    const distinct = values.size + Number(values.size === 1 && !values.has(0) && cells.some(isMissing));
    return [{ ...meaningOf(column.label), ...column, distinct, holds }];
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
