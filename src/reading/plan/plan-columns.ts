import { refuse } from "../../refusal";
import { type Cell, keyOf } from "../cells";
import { type ParsedColumn, type ShortTable, labelsIn } from "../channel-rows";
import { PLAN_MEANINGS, type PlanMeaning, meaningChosen } from "../column-meanings";
import type { ReadingChoices } from "../roi/account";
import { looksLikeDates } from "../table/dates";
import { type Header, OUTCOME_TAGS, UNIT_TAGS, has, isOnly, parseHeader, saysPercent } from "../vocabulary/header";
import type { Tag } from "../vocabulary/lexicon";
import { differ, preferred, wordsLeftIn } from "../column-doubts";
import { directionOf } from "./directions";

type Role = Exclude<PlanMeaning, "name" | "share" | "ignore">;
/** A plain "Spend", "Revenue" or "Amount" takes its role from the columns beside it. */
type Plain = "spend" | "outcome" | "amount";

export interface PlanColumn extends ParsedColumn {
  role?: Role | Plain;
  isPercent: boolean;
  isChosen: boolean;
}

/** A plan's columns by what they hold. */
export type PlanColumns = Partial<Record<Role, PlanColumn>> & {
  /** An optimiser's own layout. Robyn's figures are for one period, and Meridian's are set against the model's spend. */
  tool?: "Robyn" | "Meridian";
  /** Those that have no role, and that the user has not set aside. */
  unused: PlanColumn[];
};

/**
 * Robyn's allocator has some seventy columns. Its `Total` ones are sums over all channels, and `Unbound` another plan.
 * The simulated response is worked out as the optimised one is, so it comes first.
 */
const ROBYN: [key: string, Role][] = [
  ["initspendunit", "current"],
  ["optmspendunit", "planned"],
  ["initresponseunitsim", "currentOutcome"],
  ["initresponseunit", "currentOutcome"],
  ["optmresponseunit", "plannedOutcome"],
];
const CHANGES: Role[] = ["planned", "change", "increase", "decrease"];

/** A header with one of these is about something that a plan's gain does not depend on. */
const BESIDE_THE_POINT: Tag[] = [
  ...(["roi", "return", "cost", "marginal", "ratio", "worth", "margin", "profit", "exposure", "traffic"] as const),
  ...(["fraction", "least", "most", "constraint", "date", "counter", "duration", "sd", "low", "interval"] as const),
];
const UNDERSTOOD: Tag[] = [
  ...(["spend", "amount", "current", "actual", "planned", "forecast", "change", "raise", "cut", "halfWidth"] as const),
  ...(["incremental", "total", "advertising", "net", "channel", "filler", "mean", "median", "rate", "time"] as const),
  ...(["scale", "currency", "percent", "effect"] as const),
  ...OUTCOME_TAGS,
];

export function isAllocatorHeader(header: Cell): boolean {
  return ROBYN.some(([key]) => key === keyOf(header));
}

export function isPlanHeader(header: Cell): boolean {
  const parsed = parseHeader(header);
  return isAllocatorHeader(header) || (figureRoleOf(parsed) ?? wordRoleOf(parsed)) !== undefined;
}

export function isSpendHeader(header: Cell): boolean {
  return ["current", "planned", "spend"].includes(figureRoleOf(parseHeader(header)) ?? "");
}

/** Gives each column its role, which never depends on its position. */
export function planColumnsOf(table: ShortTable, { meanings }: ReadingChoices, isMeridian: boolean): PlanColumns {
  const isRobyn = table.columns.filter(({ header }) => isAllocatorHeader(header)).length >= 2;
  const columns = table.columns.flatMap((column): PlanColumn | [] => {
    const chosen = meaningChosen(PLAN_MEANINGS, meanings, column);
    if (chosen === "ignore" || chosen === "name" || (!chosen && isGrandTotal(column))) return [];
    const isPercent = chosen === "share" || (chosen !== "change" && [column.header, column.unit].some(saysPercent));
    const role =
      chosen === "share" ? "change" : (chosen ?? (isRobyn ? robynRoleOf(column, table) : roleOf(column, isPercent)));
    return { ...column, role, isPercent, isChosen: chosen !== undefined };
  });
  const having = (role: PlanColumn["role"]): PlanColumn[] => columns.filter((column) => column.role === role);
  orderByTime(columns, ["current", "planned", "spend"]);
  orderByTime(columns, ["currentOutcome", "plannedOutcome", "outcome"]);
  const hasAny = (...roles: Role[]): boolean => roles.some((role) => having(role).length > 0);
  const become = (plain: Plain, role: Role): void => having(plain).forEach((column) => (column.role = role));

  if (!hasAny(...CHANGES) && (hasAny("direction", "from", "to") || having("amount").some(isSigned)))
    become("amount", "change");
  if (hasAny("from") && hasAny("to") && !hasAny("change")) become("spend", "change");
  const hasChange = hasAny(...CHANGES);
  const [plain] = having("spend");
  if (hasChange && !hasAny("current")) become("spend", "current");
  else if (!hasChange && (hasAny("current") || isMeridian)) {
    // "2024 spend" beside "Current spend" may be the past, and "Current plan" beside "Spend" may be either side.
    const isPast = plain?.parsed.time !== undefined && !has(plain.parsed, "budget");
    if (plain && (isPast || having("current").some((column) => !column.isChosen && has(column.parsed, "planned"))))
      refuseSides([plain, ...having("current")]);
    become("spend", "planned");
  } else if (!hasChange && having("spend").length > 1) refuseSides(having("spend"));
  if (hasAny("plannedOutcome", "outcomeChange") && !hasAny("currentOutcome")) become("outcome", "currentOutcome");
  else if (!hasAny("plannedOutcome", "outcomeChange") && (hasAny("currentOutcome") || isMeridian))
    become("outcome", "plannedOutcome");

  const found: PlanColumns = { unused: [], tool: isRobyn ? "Robyn" : isMeridian ? "Meridian" : undefined };
  for (const role of Object.keys(PLAN_MEANINGS) as Role[]) {
    const column = bestOf(having(role), role);
    if (column) found[role] = column;
  }
  // Amounts are exact where percentages are rounded, so a column of those counts only when it stands alone.
  if (found.planned && found.change?.isPercent && !found.change.isChosen) found.change = undefined;
  const used = new Set(Object.values(found));
  for (const column of columns)
    if (!used.has(column)) found.unused.push(column);
    else if (!column.isChosen && !isRobyn && column.holds !== "words") checkUnderstood(column);
  return found;
}

/** Whether a column's header says that it has no bearing on the plan. */
export function isBesideThePoint({ parsed, role, isPercent, cells }: PlanColumn): boolean {
  const isOtherFigure = has(parsed, ...BESIDE_THE_POINT, "high", "period", "note") || parsed.quantity === "outcome";
  return isOtherFigure || looksLikeDates(cells, 2) || (isPercent && role !== undefined && role !== "amount");
}

function robynRoleOf({ header }: ParsedColumn, { columns }: ShortTable): Role | undefined {
  const [, role] = ROBYN.find(([key]) => key === keyOf(header)) ?? [];
  const isFilled = (key: string): boolean =>
    columns.some((other) => keyOf(other.header) === key && other.holds === "figures");
  const [best] = ROBYN.find(([key, each]) => each === role && isFilled(key)) ?? [keyOf(header)];
  return best === keyOf(header) ? role : undefined;
}

function roleOf(column: ParsedColumn, isPercent: boolean): PlanColumn["role"] {
  const { parsed, holds, cells } = column;
  if (holds === "words") {
    const labels = labelsIn(column);
    const hasFigures = cells.some((cell) => cell && typeof cell === "number");
    if (labels.length > 0 && labels.every(directionOf) && !hasFigures && !has(parsed, "note")) return "direction";
    const ofWords = wordRoleOf(parsed);
    if (ofWords) return ofWords;
  }
  // "From" and "To" over figures are the two spends, unless they are the plan's dates.
  if (isSideHeader(parsed) && holds === "figures")
    return looksLikeDates(cells, 1) && !has(parsed, "spend") ? undefined : has(parsed, "from") ? "current" : "planned";
  const role = figureRoleOf(parsed);
  // "Plan name" or "Scenario" over words is a label. Under "Change", words are a fault to name.
  if (holds === "words" && role !== "change" && !has(parsed, "spend", "amount")) return undefined;
  return isPercent && !["change", "increase", "decrease", "amount"].includes(role ?? "") ? undefined : role;
}

function wordRoleOf(header: Header): Role | undefined {
  const beside: Tag[] = ["channel", "change", "spend", "advertising", "name", "raise", "cut"];
  if (isOnly(header, ["from"], ...beside)) return "from";
  if (isOnly(header, ["to"], ...beside) || (header.terms[0]?.text === "target" && has(header, "channel"))) return "to";
  return isOnly(header, ["direction"], "change", "spend", "filler") ? "direction" : undefined;
}

function figureRoleOf(header: Header): PlanColumn["role"] {
  if (has(header, ...BESIDE_THE_POINT) || (has(header, "high") && !has(header, "raise"))) return undefined;
  const [goesUp, goesDown] = [has(header, "raise"), has(header, "cut")];
  const isChange = has(header, "change", "halfWidth") || (goesUp && goesDown);
  const fromNow = header.time?.calendar.startsWith("this") ? header.time.order : 0;
  const isCurrent = has(header, "current", "actual") || fromNow < 0;
  const isPlanned = has(header, "planned") || fromNow > 0 || (has(header, "forecast") && header.quantity !== undefined);
  if (header.quantity === "outcome") {
    if (goesDown) return undefined;
    if (isChange || goesUp || has(header, "effect")) return "outcomeChange";
    return isCurrent ? "currentOutcome" : isPlanned ? "plannedOutcome" : "outcome";
  }
  // A bare "Uplift" may be of spend or of sales.
  if (has(header, "effect") && !has(header, "spend")) return undefined;
  if (goesUp !== goesDown) return goesUp ? "increase" : "decrease";
  if (isChange) return "change";
  if (has(header, "incremental") && has(header, "spend")) return "increase";
  if (isCurrent || isPlanned) return isCurrent ? "current" : "planned";
  if (has(header, "spend") || isOnly(header, ["time"], "scale", "currency", "filler")) return "spend";
  return has(header, "amount") || isOnly(header, ["scale", "currency", "percent"], "filler") ? "amount" : undefined;
}

/** Of two columns that name their years, the earlier is the current one. Q4 and Q1 could stand in either order. */
function orderByTime(columns: PlanColumn[], roles: [Role, Role, Plain]): void {
  const timed = columns.filter(({ role }) => roles.some((each) => each === role));
  const [first, second] = timed.map(({ parsed }) => parsed.time);
  const areSides = timed.some(({ role }) => role === roles[0]) && timed.some(({ role }) => role === roles[1]);
  if (timed.length !== 2 || areSides || timed.some(({ isChosen }) => isChosen)) return;
  if (!first || first.calendar !== second?.calendar || first.order === second.order) return;
  if (first.calendar === "h" || (first.calendar === "q" && Math.abs(first.order - second.order) > 1)) return;
  const [earlier, later] = first.order < second.order ? timed : timed.reverse();
  [earlier.role, later.role] = roles;
}

function bestOf(columns: PlanColumn[], role: Role): PlanColumn | undefined {
  const [best, ...rivals] = preferred(columns, [
    ({ isChosen }) => isChosen,
    ({ isPercent }) => !isPercent,
    // Of total and incremental revenue, the incremental is what a channel brings.
    ({ parsed }) => parsed.quantity === "outcome" && has(parsed, "incremental"),
    ({ parsed }) => has(parsed, "revenue"),
  ]);
  const other = rivals.find((rival) => differ(rival, best));
  if (other)
    refuse({ code: "planColumnTwice", meaning: role, columns: [best, other].map(({ id, label }) => ({ id, label })) });
  return best;
}

function refuseSides(columns: PlanColumn[]): never {
  refuse({ code: "planSidesUnclear", columns: columns.slice(0, 2).map(({ id, label }) => ({ id, label })) });
}

/** "Plan B" and "Option 2" only number a plan. Any other word that is left over could change what the figures are. */
function checkUnderstood(column: PlanColumn): void {
  const { id, label, parsed, role, isPercent } = column;
  if (isSideHeader(parsed)) return;
  const allowed: Tag[] = has(parsed, "change", "raise", "cut") ? ["comparison"] : [];
  const words = wordsLeftIn(column, ...UNDERSTOOD, ...allowed).filter((word) => !/^([a-d]|v|\d\d?)$/.test(word));
  // "Change to" and "Cut to" head the new spend.
  if (parsed.terms.at(-1)?.tags.includes("to")) words.push("to");
  const meaning = role === "change" && isPercent ? "share" : String(role);
  if (words.length > 0) refuse({ code: "wordsLeftOver", what: "plan", id, label, words, meaning });
}

function isSideHeader(header: Header): boolean {
  return isOnly(header, ["from", "to"], "spend", ...UNIT_TAGS);
}

function isSigned({ cells }: PlanColumn): boolean {
  return cells.some((cell) =>
    typeof cell === "number" ? cell < 0 : typeof cell === "string" && /^\W?[-−+(].*\d/.test(cell),
  );
}

/** The same sum over all channels, repeated on each row. */
function isGrandTotal({ parsed, cells }: ParsedColumn): boolean {
  return has(parsed, "total") && !has(parsed, "change") && cells.length > 1 && cells.every((cell) => cell === cells[0]);
}
