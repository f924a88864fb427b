import { sum } from "../../numerics/moments";
import { type Message, attempt, isRefused } from "../../refusal";
import type { WeeklyData } from "../../regression/weekly-data";
import type { LabelledColumn, LabelledTable } from "../table/labelled-table";
import { type MoneyColumn, type MoneyTerms, asMoney, checkOneCurrency } from "../table/money";
import { parseHeader } from "../vocabulary/header";
import type { Period } from "../vocabulary/units";
import { asWorth } from "./columns";
import { meaningOf } from "./header-words";
import type { UsedColumns } from "./observations";

/** No business spends this many times its revenue on one channel, and no channel in use is this small a share of it. */
const IMPLAUSIBLE = { above: 20, below: 1e-5 };

const DAYS: Record<Period, number> = { day: 1, week: 7, month: 30.4, quarter: 91.3, year: 365.25 };

/** The outcome and the spends at their real size. A column's `scale` is the one that its role gives, if any. */
export function inOneUnit(table: LabelledTable, used: UsedColumns): { used: UsedColumns; doubt?: Message } {
  const outcome = inMoney(table, used.outcome, meaningOf(used.outcome.label).isCount ? "count" : "revenue");
  const channels = used.channels.map((channel) => {
    if (channel.spend)
      return { ...channel, scale: undefined, spend: inMoney(table, channel.spend, "spend", channel.scale) };
    const money = inMoney(table, channel, meaningOf(channel.label).isExposure ? "count" : "spend");
    // It is typed in the column's own unit.
    return {
      ...money,
      spend: undefined,
      halfSaturation: channel.halfSaturation && channel.halfSaturation * money.scale,
    };
  });
  const costs = channels.map((channel) => channel.spend ?? (channel as MoneyColumn));
  const value = typeof used.value === "object" ? asWorth(table, used.value) : used.value;
  const check = attempt(() => checkOneCurrency([typeof value === "number" ? undefined : (value ?? outcome), ...costs]));
  return { used: { ...used, outcome, value, channels }, doubt: isRefused(check) ? check.refused : undefined };
}

/** A column of amounts, in the scale that its role gives, if any. */
export function inMoney<Column extends LabelledColumn>(
  table: LabelledTable,
  column: Column,
  holds: MoneyTerms["holds"],
  scale: number | undefined = column.scale,
): MoneyColumn<Column> {
  return asMoney(table, column, { holds, choices: scale === undefined ? {} : { scales: { [column.id]: scale } } });
}

/**
 * A row's amount is for the row's own period, which is `days` long where the dates say. `Spend per day` in weekly rows
 * would give seven times the ROI.
 */
export function rateDoubtIn(columns: LabelledColumn[], days: number | undefined): Message | undefined {
  const rated = columns.flatMap(({ header, unit, label }) => {
    const own = parseHeader(header);
    // The Daily Mail is no rate.
    const isAmount = own.quantity !== undefined || own.terms.some((term) => term.text === "per" || term.text === "/");
    const rate = parseHeader(unit).rate ?? (isAmount ? own.rate : undefined);
    return rate ? { label, rate } : [];
  });
  const odd = rated.find(({ rate }) => Math.abs(Math.log(DAYS[rate] / (days ?? DAYS[rated[0].rate]))) > 0.2);
  return odd && { code: "rateUnlikeRows", ...odd };
}

export function amountColumns({ outcome, channels }: UsedColumns): LabelledColumn[] {
  return [outcome, ...channels.map((channel) => channel.spend ?? channel)];
}

/** Says which columns were read in thousands or the like. */
export function scaleNotes(used: UsedColumns): Message[] {
  const columns = amountColumns(used);
  return [...new Set(columns.map(({ scale = 1 }) => scale))]
    .filter((scale) => scale !== 1)
    .map((scale) => ({
      code: "readInScale",
      scale,
      labels: columns.filter((column) => column.scale === scale).map(({ label }) => label),
    }));
}

/** Where only some headers give a scale, the others may be in it too and not say so. */
export function scaleDoubtIn({ outcome, channels }: WeeklyData, used: UsedColumns): Message | undefined {
  const scales = used.channels.map((channel) => (channel.spend ?? channel).scale ?? 1);
  const isRevenue = used.value !== undefined || !meaningOf(outcome.name).isCount;
  if (!isRevenue || scales.every((scale) => scale === (used.outcome.scale ?? 1))) return undefined;
  const revenue = sum(outcome.values.filter(Boolean));
  const odd = channels.find(({ spend }) => {
    const share = sum(spend.filter(Boolean)) / revenue;
    return share > IMPLAUSIBLE.above || (share > 0 && share < IMPLAUSIBLE.below);
  });
  return odd && { code: "weeklyScalesDiffer", outcome: outcome.name, channel: odd.name };
}
