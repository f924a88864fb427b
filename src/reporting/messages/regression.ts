import { countOf, formatNumber, formatPercent, listOf, quote, quotedList } from "../../format";
import type { Catalogue } from "./voice";

interface OfChannel {
  channel: string;
}

/** Rounded down, so that the figure shown is itself accepted. */
function largestMultiple(r2Spend: number): string {
  const limit = (1 - r2Spend) / r2Spend;
  const hundredths = Math.floor(limit * 100 + 1e-9);
  const shown = (count: number): string => (count / 100).toFixed(2);
  if (hundredths === 0) return `under 0.01 (0.00 to two decimals)`;
  return hundredths < limit * 100 - 1e-9
    ? shown(hundredths)
    : `${shown(hundredths - 1)}, just under ${shown(hundredths)}`;
}

const ARGUMENTS = {
  olsErrorNotPositive: ({ se }: { se: number }) => `se is ${se}. Give the classical OLS standard error, above 0.`,
  r2SpendOutOfRange: ({ r2Spend }: { r2Spend: number }) =>
    `r2Spend is ${r2Spend}. Give a partial R² of at least 0 and below 1, such as 0.1 for 10%.`,
  r2OutcomeOutOfRange: ({ r2Outcome }: { r2Outcome: number }) =>
    `r2Outcome is ${r2Outcome}. Give a partial R² from 0 to 1, such as 0.1 for 10%.`,
  multipleNotPositive: ({ name, k }: { name: string; k: number }) =>
    `${name} is ${k}. Give how many times as strong as the benchmark the confounder is: above 0, such as 1.`,
  shareToExplainNotPositive: ({ q }: { q: number }) =>
    `q is ${q}. Give the share of the estimate to explain away, above 0: 1 for all of it, 0.5 for half.`,
  dfTooSmall: ({ df, fewest }: { df: number; fewest: number }) =>
    `df is ${df}. Give the residual degrees of freedom (rows minus coefficients): at least ${fewest}.`,
  alphaOutOfRange: ({ alpha }: { alpha: number }) =>
    `alpha is ${alpha}. Give a significance level between 0 and 1, such as 0.05.`,
  signNotUnit: ({ sign }: { sign: number }) => `sign is ${sign}. Give 1 to lower the coefficient, or -1 to raise it.`,
  betaShapeOutOfRange: (
    { link, which, shape }: { link: "spend" | "outcome"; which: "a" | "b"; shape: number },
    voice,
  ) =>
    voice.face === "formula"
      ? `${link}${which.toUpperCase()} is ${shape}. Give a positive Beta shape, from 0.001 to a billion: 1 and 9 mean about 10%.`
      : `The prior on the confounder's link with ${link === "spend" ? "spend" : "the outcome"} is too extreme. Give a strength between 0% and 100%, and a certainty above 0.`,
  overstatedOutOfRange: ({ overstated }: { overstated: number }, voice) =>
    voice.face === "formula"
      ? `overstated is ${overstated}. Give the probability that the effect is overstated, from 0 to 1.`
      : "Give the chance that the effect is overstated, from 0% to 100%.",
  priorsTooWideToDraw: () =>
    "These priors allow a bias too large to draw. Lower the expected strength, or raise the certainty.",
} satisfies Catalogue;

const FIT = {
  noDegreesOfFreedom: ({ rows }: { rows: number }) =>
    `Too few rows: ${countOf(rows, "complete row")} leave no degrees of freedom after the coefficients and fixed effects. Give more rows, or fewer columns.`,
  constantOutcome: ({ column }: { column: string }) =>
    `The outcome ${quote(column)} is constant: it never varies. Choose the column that holds sales.`,
  perfectFit: ({ column }: { column: string }) =>
    `The other columns fit the outcome ${quote(column)} perfectly, so there is no error to measure a bias against. Leave out any column that is a copy or a part of the outcome.`,
  negativeCannotSaturate: ({ channel }: OfChannel, voice) =>
    `${voice.channel(channel)} has negative values, which cannot saturate. Correct them, or clear its Half saturation.`,
  notIdentified: ({ channel, isConstant }: OfChannel & { isConstant: boolean }, voice) =>
    `The effect of ${voice.channel(channel)} is not identified: ${
      isConstant
        ? "it is constant in the rows used. Give a period in which it varies."
        : "the other columns span it (they are collinear with it). Leave out the column that repeats it, or merge channels that always move together."
    }`,
  spendNotPositive: ({ channel, spend }: OfChannel & { spend: number }, voice) =>
    `The spend of ${voice.channel(channel)} adds up to ${voice.money(spend)}, so it has no ROI. Give its cost as positive amounts.`,
  activityNotPositive: ({ channel }: OfChannel, voice) =>
    `${voice.channel(channel)} adds up to 0 or less, so it has no ROI. Give its activity as positive amounts, not centred.`,
  tooManyCarryovers: ({ count, most }: { count: number; most: number }) =>
    `${count} carryovers to fit is over Leeway's limit of ${most} carryovers for a table this large. Type a Carryover, or none, for the other channels, or leave some columns out.`,
  tooFewRowsForCarryover: () =>
    "There are too few rows to fit carryovers and still measure the error. Type each channel's Carryover in roles, or none; or give more rows.",
  undatedSeries: ({ correlation }: { correlation: number }) =>
    `Each row's residual follows the one before (correlation ${formatNumber(correlation)}), so the error is too small. If the rows are weeks, give a column of dates the role date. If they come in groups, give the groups' column the role control.`,

  carryoverFitted: ({ isAtLimit }: { isAtLimit: boolean }) =>
    `Carryover was fitted${isAtLimit ? ", and is the most that is tried, so a slower effect is counted only in part" : ""}.`,
  noSaturation: () =>
    "Saturation is not fitted: a straight line gives the return at typical spend, which understates the average ROI if returns diminish. It gives no marginal ROI: give a Half saturation for that.",
  negativeRoi: () => "The ROI is negative; RV is the strength that would raise it to 0.",
  errorWidened: ({ isDated, isFitted, hasFewDf }: { isDated: boolean; isFitted: boolean; hasFewDf: boolean }) =>
    `SE allows for ${listOf([isDated && "autocorrelation", isFitted && "fitted carryovers", hasFewDf && "the few degrees of freedom"].filter((cause) => cause !== false))}.`,
  fallsWithoutRows: ({ rows, share }: { rows: string; share: number }) =>
    `Without ${rows} the ROI falls by ${formatPercent(share)}. If they are holidays or promotions, add a control that marks them.`,
  marketsDifferInSize: () => "The markets differ in size, so the seasons and controls were scaled to each.",
  undatedTable: () => "With no date, there is no trend, season or fitted carryover.",
  weekdayBaselines: () => "The outcome follows the day of the week, so each day has its own baseline.",
  redundantControls: ({ columns }: { columns: string[] }) => `Dropped as redundant: ${quotedList(columns, 30)}.`,
} satisfies Catalogue;

const BENCHMARKS = {
  noConfounder: () =>
    "No column has the role confounder, so there is no benchmark. Give that role to a column that drives both spend and the outcome, such as price. A mediator or collider cannot be a benchmark.",
  benchmarkTooStrong: ({ r2Spend, k }: { r2Spend: number; k: number }) =>
    `The benchmark is too strong to bound: it explains ${formatPercent(r2Spend)} of the remaining variation in spend, so a confounder ${k} times as strong is impossible. The largest admissible k on spend (kd) is ${largestMultiple(r2Spend)}.`,
  tooManyTextConfounders: ({ count, rows }: { count: number; rows: number }) =>
    `Hiding ${count} confounders of text in turn, over ${countOf(rows, "row")}, is over Leeway's limit. Give some of them one Group, or the role control.`,
  benchmarkSpanned: () =>
    "The benchmark is uninformative: it is constant, or the controls already span it, so its strength cannot be measured. Choose another benchmark, or leave out the controls that repeat it.",
  zeroCoefficient: () =>
    "The coefficient of spend is 0, so a bias cannot be a fraction of it. Use BENCHMARKS for the bias in ROI.",
  tooFewRowsToPlant: () =>
    "Too few rows: planting a column needs 2 degrees of freedom. Give more rows, or fewer controls.",
  uninformativeBenchmark: () => "Uninformative: it is constant or the other columns span it, so it bounds nothing.",
  cappedBound: () => "Capped: the confounder's R2 with the outcome is held at 1, the worst case.",
  weakLinkWithSpend: () => "Its link with spend is not significant at 5%, so a small bound is little comfort.",
  zeroRoiHasNoFraction: () => "The ROI is 0, so the bias is no fraction of it.",
  noMultipleTips: () => "It is unrelated to spend or to the outcome, so no multiple of it reaches break-even.",
  groupShiftIsBounded: () => "For a group of columns, Predicted is an upper bound on the shift.",
  noOtherBenchmark: () => "No other informative confounder is left to bound it.",
  shiftNotCovered: () => "No other benchmark would have warned of a shift this large.",
} satisfies Catalogue;

/** An event, by its channel and its first date. */
interface OfEvent extends OfChannel {
  start: string;
}

const SHOCKS = {
  shocksNeedDates: () =>
    "No column has the role date, and a natural experiment is a stretch of time. Give that role to the column of dates.",
  eventOfUnknownChannel: ({ channel }: OfChannel, voice) =>
    `An event names ${voice.channel(channel)}, which does not have the role channel. Spell it as roles does.`,
  eventOfUnknownMarket: ({ market, hasMarkets }: { market: string; hasMarkets: boolean }) =>
    `An event names the market ${quote(market)}, but ${hasMarkets ? "data has no such market. Spell it as data does" : "no column has the role market. Give that role"}, or clear the event's Market.`,
  eventOutsideData: ({ channel, start }: OfEvent, voice) =>
    `The event of ${voice.channel(channel)} from ${start} needs complete rows both inside and outside its dates. Give the dates of its first and last rows in data.`,
  eventsOverlap: ({ channel, start }: OfEvent, voice) =>
    `The event of ${voice.channel(channel)} from ${start} overlaps another of that channel, so the same weeks would count twice. Keep one, or join them.`,
  spendHardlyMoved: ({ channel, start, change }: OfEvent & { change: number }, voice) =>
    `In the event from ${start}, the spend of ${voice.channel(channel)} hardly moved beside its usual swings (${Number.isFinite(change) ? `by ${formatPercent(Math.abs(change))}` : "from nothing"}), so those weeks cannot measure its ROI. Check the dates${voice.face === "formula" ? " against SHOCKS" : ""}, or clear its cause.`,
  naturalExperiment: ({ cause, change, markets }: { cause: string; change: number; markets: string[] }, voice) =>
    `Spend ${Number.isFinite(change) ? `${change < 0 ? "fell" : "rose"} by ${formatPercent(Math.abs(change))}` : "rose from nothing"}${markets.length > 0 ? ` in ${quotedList(markets)}` : ""}. The result holds only if its cause, ${voice.cell(cause)}, had nothing to do with demand and did not move sales in any other way.`,
} satisfies Catalogue;

/** About a regression, its benchmarks and its natural experiments. */
export const REGRESSION = { ...ARGUMENTS, ...FIT, ...BENCHMARKS, ...SHOCKS } satisfies Catalogue;
