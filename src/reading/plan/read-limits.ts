import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import { type Cell, type Table, isNonZero, textOf } from "../cells";
import {
  type ChannelRows,
  type ParsedColumn,
  periodsIn,
  readShortTable,
  withChannels,
  withUnitColumns,
} from "../channel-rows";
import { LIMIT_MEANINGS, meaningChosen } from "../column-meanings";
import { type ReadingAccount, type ReadingChoices, markUsed, newAccount } from "../roi/account";
import type { ReadingContext } from "../roi/estimates";
import { type FigureAt, figuresIn } from "../table/figures";
import { placeOf } from "../table/labelled-table";
import { type MoneyColumn, asMoney, checkOneCurrency } from "../table/money";
import { has, isOnly, parseHeader } from "../vocabulary/header";
import type { Tag } from "../vocabulary/lexicon";
import { refuseUnclear, wordsLeftIn } from "../column-doubts";
import { isPlanHeader, isSpendHeader } from "./plan-columns";
import { type StatedPlan, readPlan } from "./read-plan";

const ROLES = ["least", "most", "current"] as const;
type Role = (typeof ROLES)[number];

/** What one row allows, in money. A limit that is left empty keeps the default. */
export interface StatedRange extends Partial<Record<Role, number>> {
  channel: string;
  /** Its minimum is a 0 that may have been an empty cell. */
  mayBeEmpty: boolean;
}

export interface StatedRanges {
  ranges: StatedRange[];
  /** The texts that stand alone among zeros. Each may be a note, a channel with no limits, or one that must stop. */
  amongZeros: string[];
  isScaleStated: boolean;
  currency?: string;
  /** Of its first column of amounts. */
  label: string;
}

const PLAIN: Tag[] = ["spend", "amount", "advertising", "total", "filler", "scale", "currency", "rate", "time"];
const OF_LIMIT: Tag[] = ["least", "most", "target", "low", "high", "interval", "constraint", "planned"];

/** Reads the least and the most that each channel may spend, or else a plan within which to stay. */
export function readLimits(
  range: Table,
  choices: ReadingChoices = {},
  account: ReadingAccount = newAccount(),
): StatedRanges | StatedPlan {
  const isKnown = (header: Cell): boolean => sideOf(header) !== undefined || isPlanHeader(header);
  const whole = readShortTable(range, "limits", { isKnown, isAmount: isSpendHeader }, account);
  const roleOf = (column: ParsedColumn): Role | "name" | "ignore" | undefined =>
    meaningChosen(LIMIT_MEANINGS, choices.meanings, column) ??
    sideOf(column.header) ??
    (isOnly(column.parsed, ["spend", "current", "actual"], ...PLAIN) ? "current" : undefined);
  const isLimit = ({ id, header }: ParsedColumn): boolean =>
    ["least", "most"].includes(choices.meanings?.[id] ?? sideOf(header) ?? "");
  if (!whole.columns.some(isLimit)) {
    const planned = whole.columns.filter(({ header }) => isPlanHeader(header));
    const isPlan = planned.length > 1 || planned.some(({ parsed }) => !isOnly(parsed, PLAIN));
    return isPlan ? readPlan(range, choices, account) : refuse({ code: "limitsWithoutColumns" });
  }

  const context = { choices, account };
  const table = withChannels(withUnitColumns(whole, "limits", choices), "limits", (each) => !roleOf(each), context);
  checkLimit("channels", table.names.length);
  account.layout = "Min and max spend";
  const columns: Partial<Record<Role, MoneyColumn<ParsedColumn>>> = {};
  for (const column of table.columns) {
    const role = roleOf(column);
    if (role === "ignore" || role === "name" || (!role && isBesideThePoint(column))) continue;
    if (!role || columns[role]) refuseUnclear("limits", column);
    if (!choices.meanings?.[column.id] && role !== "current") checkUnderstood(column, role);
    columns[role] = asMoney(table, column, { choices, holds: "spend" });
    markUsed(account, column, LIMIT_MEANINGS[role], columns[role].scale);
  }
  const all = Object.values(columns);
  checkOneCurrency(all);
  const [least, most, current] = ROLES.map((role) => amountsIn(table, columns[role], context));
  // A table that shows one true blank would show them all.
  const mayHideBlanks = Boolean(table.blanksMayBeZero) && !range.rows.some((row) => row.some((cell) => cell === null));
  const mayBeEmpty = (role: Role, row: number): boolean => mayHideBlanks && columns[role]?.cells[row] === 0;
  return {
    ranges: table.names.map((channel, row) => {
      if (mayBeEmpty("most", row) && !least(row)) refuse({ code: "maximumMayBeEmpty", channel });
      return {
        channel,
        least: least(row),
        most: mayBeEmpty("most", row) ? undefined : most(row),
        current: current(row) || undefined,
        mayBeEmpty: mayBeEmpty("least", row),
      };
    }),
    amongZeros: (mayHideBlanks && columns.most ? range.rows : [])
      .map((row) => row.filter(isNonZero))
      .flatMap((cells) => (cells.length === 1 ? textOf(cells[0]) : [])),
    isScaleStated: all.every(({ isScaleStated }) => isScaleStated),
    label: all[0].label,
    currency: all.find(({ currency }) => currency)?.currency,
  };
}

/** A bare "Low" beside a plan is an end of its gain, and no limit. */
function sideOf(header: Cell): "least" | "most" | undefined {
  const parsed = parseHeader(header);
  if (parsed.quantity && parsed.quantity !== "spend") return undefined;
  const hasWord = (...words: string[]): boolean => parsed.terms.some(({ text }) => words.includes(text));
  const isBound = has(parsed, "spend") || hasWord("limit", "bound", "limite", "grenze");
  if (has(parsed, "least") || hasWord("floor") || (has(parsed, "low") && isBound)) return "least";
  return has(parsed, "most") || (has(parsed, "high") && isBound) ? "most" : undefined;
}

/** Any other column could be a limit that would go unheeded, such as one that marks channels as fixed. */
function isBesideThePoint({ parsed, cells }: ParsedColumn): boolean {
  const isOtherFigure = parsed.quantity !== undefined && parsed.quantity !== "spend" && !has(parsed, "least", "most");
  return isOtherFigure || has(parsed, "note", "date") || !cells.some(isNonZero);
}

function checkUnderstood(column: ParsedColumn, role: Role): void {
  const { id, label, parsed, unit } = column;
  if ([parsed, parseHeader(unit)].some((header) => has(header, "percent", "times", "change", "share", "raise")))
    refuse({ code: "limitsNotInMoney", label });
  const words = wordsLeftIn(column, ...PLAIN, ...OF_LIMIT);
  if (words.length > 0) refuse({ code: "wordsLeftOver", what: "limits", id, label, words, meaning: role });
}

function amountsIn(
  table: ChannelRows,
  column: MoneyColumn<ParsedColumn> | undefined,
  context: ReadingContext,
): FigureAt {
  if (!column) return () => undefined;
  const { label, cells, rate } = column;
  // A model is seldom of any other period than a year, and its own spend is read so too.
  const periods = periodsIn(table, { label, rate: rate === "year" ? undefined : rate }, context);
  const at = figuresIn(table, column, "money");
  return (row) => {
    if (textOf(cells[row]).includes("%")) refuse({ code: "limitsNotInMoney", label });
    const amount = at(row);
    if (amount && amount < 0) refuse({ code: "limitBelowZero", label, place: placeOf(table, row, column) });
    return amount && amount * periods(row);
  };
}
