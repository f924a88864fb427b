import { checkLimit } from "../../limits";
import { sum } from "../../numerics/moments";
import { ownValue } from "../../own-value";
import { refuse } from "../../refusal";
import { type Table, isBlankOrZero, isMissing, keyOf, textOf } from "../cells";
import { channelKey } from "../channel-names";
import { type ShortTable, labelsIn, periodsIn, readShortTable, withChannels, withUnitColumns } from "../channel-rows";
import { PLAN_MEANINGS, type PlanMeaning } from "../column-meanings";
import { type ReadingAccount, type ReadingChoices, WHOLE_TABLE, markUsed, newAccount } from "../roi/account";
import type { ReadingContext } from "../roi/estimates";
import { type FigureAt, figuresIn } from "../table/figures";
import { keepRows, placeOf } from "../table/labelled-table";
import { type MoneyColumn, asMoney, checkOneCurrency } from "../table/money";
import { has, parseHeader } from "../vocabulary/header";
import { refuseUnclear } from "../column-doubts";
import { DIRECTIONS, directionOf } from "./directions";
import {
  type PlanColumn,
  type PlanColumns,
  isBesideThePoint,
  isPlanHeader,
  isSpendHeader,
  planColumnsOf,
} from "./plan-columns";

/** What one row of a plan says. It has a change, a share or a planned spend. */
export interface StatedMove {
  channel: string;
  /** Its row, for the choice to leave it out. */
  rowId?: string;
  /** In money. */
  change?: number;
  /** The change as a share of the current spend. */
  share?: number;
  current?: number;
  /** The user gave its current spend. */
  isCurrentGiven?: boolean;
  planned?: number;
  currentOutcome?: number;
  plannedOutcome?: number;
  outcomeChange?: number;
}

export interface StatedPlan {
  moves: StatedMove[];
  isPerPeriod: boolean;
  /** What the checks against the model need. Absent for moves that were typed. */
  source?: PlanSource;
}

export interface PlanSource {
  columns: Partial<Record<Amount, { id: string; label: string; isScaleStated: boolean; isPercent: boolean }>>;
  currency?: string;
  /** The model that its optimiser worked from. */
  model?: string;
  /** Its outcomes are to be set against the model's own. */
  isAgainstModel: boolean;
  /** A current spend of 0 may be an empty cell. */
  hasBlankZeros: boolean;
  /** The user says that it is right, however it compares with the model. */
  isConfirmed: boolean;
  /** The columns of words that were passed over, in case they name channels. */
  otherWords: { id: string; label: string; texts: string[] }[];
}

const SPENDS = ["current", "planned", "change", "increase", "decrease"] as const;
export const OUTCOMES = ["currentOutcome", "plannedOutcome", "outcomeChange"] as const;
type Amount = (typeof SPENDS)[number] | (typeof OUTCOMES)[number];
type Amounts = Partial<Record<Amount, MoneyColumn<PlanColumn>>>;
type Change = Pick<StatedMove, "change" | "share">;

/** Under a percent header, a change of this much or more is in percentage points: nobody plans +300% as a fraction. */
const SURELY_POINTS = 3;
const ROUNDING = 0.02;

/** Reads a change for each channel, moves from one to another, or current and planned spend, with any outcomes. */
export function readPlan(
  range: Table,
  choices: ReadingChoices = {},
  account: ReadingAccount = newAccount(),
): StatedPlan {
  const context = { choices, account };
  const whole = readShortTable(range, "plan", { isKnown: isPlanHeader, isAmount: isSpendHeader }, account);
  const means = meanRows(whole, account);
  const table = withUnitColumns(means ?? whole, "plan", choices);
  const all = planColumnsOf(table, choices, means !== undefined);
  const isFree = ({ id }: { id: string }): boolean => all.unused.some((column) => column.id === id && !column.role);
  const named = all.from && all.to ? undefined : withChannels(table, "plan", isFree, context);
  const rows = named ?? table;
  const columns = named ? planColumnsOf(named, choices, means !== undefined) : all;
  checkLimit("channels", rows.positions.length);
  const amounts = amountsIn(rows, columns, context);
  const { change } = amounts;
  if (!amounts.planned && !change && !amounts.increase && !amounts.decrease) refuseWithoutChange(columns);
  const layout = !named ? "From and to" : amounts.planned ? "Planned spend" : "Changes";
  account.layout = columns.tool ? `${columns.tool}'s optimiser` : layout;

  const readerOf = (role: Amount): FigureAt => moneyAt(rows, amounts[role], context);
  const [current, planned] = [readerOf("current"), readerOf("planned")];
  const [currentOutcome, plannedOutcome, outcomeChange] = OUTCOMES.map(readerOf);
  const changeAt = changeReader(rows, columns, amounts, context);
  const stated = rows.positions.map((_, row): StatedMove => {
    const channel = named?.names[row] ?? "";
    const given = ownValue(choices.currentSpends, channel);
    const move = {
      channel,
      rowId: named?.rowIds[row],
      ...changeAt(row),
      current: given ?? current(row),
      isCurrentGiven: given !== undefined,
      planned: planned(row),
      currentOutcome: currentOutcome(row),
      plannedOutcome: plannedOutcome(row),
      outcomeChange: outcomeChange(row),
    };
    if (amounts.planned && move.planned === undefined && move.current && !move.change && !move.share)
      refuse({ code: "plannedSpendMissing", channel: move.channel, place: placeOf(rows, row, amounts.planned) });
    // An empty change is none, but NaN is an optimiser's sum that went wrong.
    if (change && keyOf(change.cells[row]) === "nan" && move.planned === undefined)
      refuse({ code: "notANumber", name: change.label, text: "NaN", place: placeOf(rows, row, change) });
    checkAgreement(move);
    return move;
  });
  checkNothingMissed(columns, stated);
  const described = Object.entries(amounts).map(([role, { id, label, isScaleStated, isPercent }]) => [
    role,
    { id, label, isScaleStated, isPercent },
  ]);
  return {
    moves: columns.from && columns.to ? netOf(stated, rows, [columns.from, columns.to], change) : withoutWhole(stated),
    isPerPeriod: columns.tool === "Robyn",
    source: {
      columns: Object.fromEntries(described),
      currency: Object.values(amounts).find(({ currency }) => currency)?.currency,
      model: textOf(rows.columns.find(({ header }) => keyOf(header) === "solid")?.cells[0] ?? null) || undefined,
      hasBlankZeros: range.blanksMayBeZero,
      isConfirmed: choices.confirmed?.includes(WHOLE_TABLE) ?? false,
      isAgainstModel: columns.tool === "Meridian",
      otherWords: columns.unused
        .filter(({ holds }) => holds === "words")
        // A second column of the same names says nothing new.
        .filter(({ cells }) => cells.some((cell, row) => channelKey(cell) !== channelKey(named?.names[row] ?? null)))
        .filter(({ parsed }) => !has(parsed, "note") && !parsed.whole)
        .map((column) => ({ id: column.id, label: column.label, texts: labelsIn(column) })),
    },
  };
}

/** The results of PLAN and ALLOCATE end in a row for the whole plan, whose change is that of all the others. */
function withoutWhole(moves: StatedMove[]): StatedMove[] {
  const changes = moves.map(({ change, planned = 0, current = 0 }) => change ?? planned - current);
  const gap = Math.abs(sum(changes.slice(0, -1)) - (changes.at(-1) ?? 0));
  const isWhole = moves.length > 1 && moves.at(-1)?.channel === "Plan" && gap <= ROUNDING * sum(changes.map(Math.abs));
  return isWhole ? moves.slice(0, -1) : moves;
}

/** Meridian's optimiser writes a row for each statistic. Undefined for any other table. */
function meanRows(table: ShortTable, account: ReadingAccount): ShortTable | undefined {
  const metrics = table.columns.find(({ parsed }) => parsed.whole?.name === "metric");
  const rowsOf = (statistic: string): number[] =>
    metrics?.cells.flatMap((cell, row) => (parseHeader(cell).statistic === statistic ? row : [])) ?? [];
  const rows = [rowsOf("mean"), rowsOf("median")].find(({ length }) => length > 0);
  if (rows) markUsed(account, metrics, "What each row holds");
  return rows && keepRows({ ...table, columns: table.columns.filter((column) => column !== metrics) }, rows);
}

/** The columns of amounts in their units, which must agree. */
function amountsIn(table: ShortTable, columns: PlanColumns, { choices, account }: ReadingContext): Amounts {
  const amounts: Amounts = {};
  for (const role of ["direction", "from", "to"] as const) markUsed(account, columns[role], PLAN_MEANINGS[role]);
  for (const role of [...SPENDS, ...OUTCOMES]) {
    const column = columns[role];
    if (!column) continue;
    const holds = SPENDS.some((each) => each === role) ? "spend" : has(column.parsed, "count") ? "count" : "revenue";
    const meaning: PlanMeaning = role === "change" && column.isPercent ? "share" : role;
    markUsed(account, column, PLAN_MEANINGS[meaning]);
    const money = column.isPercent
      ? { ...column, scale: 1, isScaleStated: false }
      : asMoney(table, column, { choices, holds });
    markUsed(account, column, PLAN_MEANINGS[meaning], column.isPercent ? undefined : money.scale);
    amounts[role] = money;
  }
  const all = Object.values(amounts);
  checkOneCurrency(all);
  // Two annual budgets cover a year, and need no more said.
  if (amounts.current && all.every(({ rate }) => !rate || rate === "year"))
    for (const column of all) column.rate = undefined;
  // A rate on one of two spends may hold for both.
  const unrated = all.find(({ rate, isPercent, isChosen }) => !rate && !isPercent && !isChosen);
  const rated = all.find(({ rate }) => rate);
  if (rated?.rate && unrated && (choices.periods?.[rated.rate] ?? 1) !== 1 && !amounts.change && !unrated.isScaleStated)
    refuse({ code: "scaleUnclear", ids: [unrated.id], label: unrated.label });
  return amounts;
}

/** A percentage is no amount. */
function moneyAt(table: ShortTable, column: MoneyColumn<PlanColumn> | undefined, context: ReadingContext): FigureAt {
  if (!column) return () => undefined;
  const [at, periods] = [figuresIn(table, column, "money"), periodsIn(table, column, context)];
  return (row) => {
    const [amount, text] = [at(row), textOf(column.cells[row])];
    if (!text.includes("%")) return amount && amount * periods(row);
    return column.role === "outcomeChange"
      ? undefined
      : refuse({ code: "notANumber", name: column.label, text, place: placeOf(table, row, column) });
  };
}

/** Each row's change with its sign: from its own column, from an increase and a decrease, or from a direction beside it. */
function changeReader(
  table: ShortTable,
  { direction }: PlanColumns,
  amounts: Amounts,
  context: ReadingContext,
): (row: number) => Change {
  const [change, increase, decrease] = [amounts.change, amounts.increase, amounts.decrease].map((column) =>
    sizeReader(table, column, context),
  );
  const sizeOf = ({ change, share }: Change): number => change ?? share ?? 0;
  const signed = ({ change, share }: Change, sign: number): Change => ({
    change: change && sign * Math.abs(change),
    share: share && sign * Math.abs(share),
  });
  // Cuts are typed with a minus or without. A column that has both may hold a raise.
  const cuts = table.positions.map((_, row) => sizeOf(decrease(row)));
  if (amounts.decrease && cuts.some((cut) => cut > 0) && cuts.some((cut) => cut < 0))
    refuseUnclear("plan", { ...amounts.decrease, holds: "figures" });

  return (row) => {
    const parts = [increase(row), signed(decrease(row), -1)].filter(sizeOf);
    if (amounts.decrease && parts.length === 2 && (parts[0].share === undefined) !== (parts[1].share === undefined)) {
      const { id, label, cells } = amounts.decrease;
      refuse({ code: "directionUnclear", id, label, text: textOf(cells[row]), place: placeOf(table, row) });
    }
    const net =
      parts.length === 2 ? { [parts[0].share ? "share" : "change"]: sizeOf(parts[0]) + sizeOf(parts[1]) } : parts[0];
    const stated = net ?? change(row);
    const size = sizeOf(stated);
    if (!direction) return stated;
    const text = direction.cells[row] === 0 ? "" : textOf(direction.cells[row]);
    const way = directionOf(text);
    // A raise or a cut with no amount is unfinished, and is not the same as no change.
    if (size === 0 && !isMissing(text) && (way === "raise" || way === "cut") && amounts.change && !amounts.planned)
      refuse({ code: "amountMissing", text, place: placeOf(table, row, amounts.change) });
    if (size === 0) return stated;
    const answer = DIRECTIONS.find((each) => each === ownValue(context.choices.words, text));
    if (answer) return signed(stated, { raise: 1, cut: -1, hold: 0 }[answer]);
    if (way === "cut" && !parts.some((part) => sizeOf(part) > 0)) return signed(stated, -1);
    // Where some amounts have a minus, the others are raises, whatever words stand beside them.
    const hasSigns = table.positions.some((_, other) => sizeOf(change(other)) < 0) || net !== undefined;
    if ((way === "raise" && size > 0) || (way === undefined && hasSigns)) return stated;
    const { id, label } = direction;
    return refuse({ code: "directionUnclear", id, label, text, place: placeOf(table, row, direction) });
  };
}

/** A column of changes, in money or as shares. A cell formatted as 15% holds 0.15, and one typed under "Change %" may hold 15. */
function sizeReader(
  table: ShortTable,
  column: MoneyColumn<PlanColumn> | undefined,
  context: ReadingContext,
): (row: number) => Change {
  if (!column) return () => ({});
  const hasSign = (row: number): boolean => textOf(column.cells[row]).includes("%");
  if (!column.isPercent) {
    const [at, periods] = [figuresIn(table, column, "money"), periodsIn(table, column, context)];
    return (row) => {
      const size = at(row);
      return hasSign(row) ? { share: size } : { change: size && size * periods(row) };
    };
  }
  const [asTyped, asPoints] = [figuresIn(table, column), figuresIn(table, column, "points")];
  const bare = column.cells.flatMap((_, row) => (!hasSign(row) && asTyped(row)) || []);
  const { units } = context.choices;
  const arePoints = units ? units === "percent" : bare.some((value) => value < -1 || value >= SURELY_POINTS);
  // Changes that are all 1 or -1 are 1% each, or else every budget is doubled or stopped.
  const mayBePoints =
    bare.some((value) => Math.abs(value) > 1) || (bare.length > 0 && bare.every((value) => Math.abs(value) === 1));
  if (!units && !arePoints && mayBePoints)
    refuse({ code: "planPercentAmbiguous", header: column.label, value: Math.max(...bare) });
  return (row) => ({ share: (arePoints ? asPoints : asTyped)(row) });
}

/** What moves from one channel to another come to for each channel. An empty side lies outside the budget. */
function netOf(
  rows: StatedMove[],
  table: ShortTable,
  sides: PlanColumn[],
  amounts: PlanColumn | undefined,
): StatedMove[] {
  const moves = new Map<string, StatedMove & { change: number }>();
  rows.forEach(({ change = 0, share }, row) => {
    const names = sides.map(({ cells }) =>
      isMissing(cells[row]) || isBlankOrZero(cells[row], table) ? "" : textOf(cells[row]),
    );
    if (share || change < 0 || !amounts || (change > 0 && names.join("") === ""))
      refuse({ code: "transferUnclear", place: placeOf(table, row, amounts) });
    names.forEach((channel, side) => {
      if (channel === "") return;
      const move = moves.get(channelKey(channel)) ?? { channel, change: 0 };
      move.change += side === 0 ? -change : change;
      moves.set(channelKey(channel), move);
    });
  });
  return [...moves.values()];
}

/**
 * A column that is not understood is asked about when it could matter: beside amounts that are all positive it could
 * be a direction or the cuts, and where the current spend is needed and missing it could be that.
 */
function checkNothingMissed(columns: PlanColumns, moves: StatedMove[]): void {
  const { current, planned, direction, decrease, from, to, unused, tool } = columns;
  const half = from ?? to;
  // Another column of words may be the other side.
  if (half && !(from && to)) refuseUnclear("plan", unused.find(({ holds }) => holds === "words") ?? half);
  if (tool || (current && planned)) return;
  const sizes = moves.map(({ change, share }) => change ?? share ?? 0);
  const mayLackSigns = !planned && !direction && !decrease && !half && sizes.every((size) => size >= 0);
  const needsCurrent = !current && (planned !== undefined || moves.some(({ share }) => share));
  const speaksOfDirection = (text: string): boolean =>
    has(parseHeader(text), "raise", "cut", "switchedOff", "withheld");
  const missed = unused.find((column) => {
    // Beside a current spend and a change, another spend may be the one that the change starts from.
    if (column.role === "spend" && current) return true;
    if (column.holds === "figures") return (mayLackSigns || needsCurrent) && !isBesideThePoint(column);
    const isNote =
      has(column.parsed, "note", "date", "period", "market", "version") || column.parsed.whole !== undefined;
    return mayLackSigns && column.holds === "words" && (!isNote || labelsIn(column).some(speaksOfDirection));
  });
  if (missed) refuseUnclear("plan", missed);
}

/** Beside one spend, a column of figures that is not understood may well be the other. */
function refuseWithoutChange({ unused, current }: PlanColumns): never {
  const unclear = unused.find(
    (column) => column.holds === "figures" && column.role !== "spend" && !isBesideThePoint(column),
  );
  return unclear && (current || unclear.header !== null)
    ? refuseUnclear("plan", unclear)
    : refuse({ code: "planWithoutChange" });
}

/** A change beside both spends is their difference, or that as a share of the current one. */
function checkAgreement({ channel, change, current, planned }: StatedMove): void {
  if (!change || current === undefined || planned === undefined) return;
  const difference = planned - current;
  const isNear = (value: number, slack: number): boolean =>
    Math.abs(value - change) <= ROUNDING * Math.abs(value) + slack;
  if (!isNear(difference, 1) && !isNear(difference / current, 0.01) && !isNear((100 * difference) / current, 1))
    refuse({ code: "planDisagrees", channel, change, difference });
}
