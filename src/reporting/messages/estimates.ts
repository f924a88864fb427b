import { countOf, formatCount, formatLevel, formatNumber, formatPercent } from "../../format";
import type { Place } from "../../place";
import { describeContent, describePlace } from "./table";
import type { Catalogue } from "./voice";

interface Limits {
  low: number;
  high: number;
}

const REFIT = "Sample the model again, for longer or with a better specification.";

/** About one channel's draws, or its centre, sd and interval. */
export const ESTIMATES = {
  tooFewDraws: ({ count, fewest }: { count: number; fewest: number }, { face }) =>
    `Found ${countOf(count, "number")}, and draws need at least ${fewest}. If these are estimates of several channels, give ${face === "formula" ? "each with its sd to TIPPINGPOINT.NORM or PROBABILITY.NORM, or the whole table to VERDICTS" : "a row for each, under the headers Channel, ROI and SD"}.`,
  equalDraws: ({ value }: { value: number }, voice) =>
    `Every draw is ${voice.money(value)}, so they show no uncertainty. Give the model's posterior draws, or an estimate with its sd.`,
  outlyingDraw: ({ value, place }: { value: number; place: Place }, voice) =>
    `The value ${voice.money(value)} at ${describePlace(place)} is far from all the other draws and would distort their mean. If it is a total or a diverged draw, leave it out.`,
  strayAmongDraws: ({ text, place }: { text: string; place: Place }, voice) =>
    `The draws hold ${describeContent(text, voice)} at ${describePlace(place)}. Correct or clear that cell.`,
  drawsEndInZeros: () =>
    "The draws are sorted downward and end in zeros, which could be draws or empty cells. Sort them upward, or select only the cells that hold draws.",
  costNotPositive: ({ place }: { place: Place }) =>
    `The cost at ${describePlace(place)} is not above 0, so it cannot be turned into an ROI. Correct it, or give ROI draws.`,
  drawsInSeveralColumns: () =>
    "The draws span several columns. Give one channel's column or row, or give the whole table to VERDICTS.",
  drawsAreCosts: () =>
    "These draws are headed as costs, which are better when lower. Give them to VERDICTS, with the target cost as its break-even. If they are ROIs, head them ROI.",
  roughDraws: ({ count, enough }: { count: number; enough: number }) =>
    `With only ${count} draws the tipping point is rough; ${enough} or more are better.`,
  skippedGaps: ({ count, name }: { count: number; name: string }, voice) =>
    `${countOf(count, "cell")} with no draw in ${voice.channel(name)}`,
  chainsDisagree: ({ rHat, most }: { rHat: number; most: number }) =>
    `Its chains have not converged: R-hat is ${rHat.toFixed(rHat < 1.1 ? 3 : 2)}, over the limit of ${most}. ${REFIT}`,
  fewEffectiveDraws: ({ size, least }: { size: number; least: number }) =>
    `Its chains move too slowly to converge: the effective sample size is ${formatCount(Math.floor(size))}, under the ${least} needed. ${REFIT}`,
  divergentDraws: ({ share, most }: { share: number; most: number }) =>
    `${formatPercent(share)} of the draws are divergent, over the limit of ${formatPercent(most)}, so the sampler missed part of the posterior. Sample the model again, with a higher target acceptance rate or a better specification.`,

  noEstimate: () => "It has no estimate. Fill in its ROI.",
  noUncertainty: () => "It has no sd and no complete interval, so its uncertainty is unknown. Fill in one of them.",
  sdNotPositive: ({ isZero }: { isZero: boolean }) =>
    `The sd is ${isZero ? "0 or empty" : "negative"}. Give the estimate's standard deviation or standard error, above 0.`,
  sdAgainstInterval: ({ sd, low, high }: Limits & { sd: number; ids: { sd?: string; interval: string[] } }) =>
    `Its sd of ${formatNumber(sd)} and its interval of ${formatNumber(low)} to ${formatNumber(high)} cannot both describe this estimate. Keep only the one that is right.`,
  lognormalNotPositive: ({ mean }: { mean: number }) =>
    `A lognormal needs a mean above 0, not ${formatNumber(mean)}. Read it as a normal instead.`,
  skewUnknown: ({ level, least }: { level: number; least: number }) =>
    `A mean with a ${formatLevel(level)} interval does not fix the skew. Give the median too, or an interval of at least ${formatLevel(least)}.`,
  impossibleLevel: ({ level }: { level: number }) =>
    level > 0 && level < 1
      ? `The interval's level is only ${formatLevel(level)}. Give the share that it covers, such as 90%.`
      : `The interval's level is ${level}. Give it as a fraction between 0 and 1, such as 0.9 for 90%.`,
  centreOutside: ({ centre, low, high, looksRounded }: Limits & { centre: number; looksRounded: boolean }) =>
    `The centre ${formatNumber(centre)} is not strictly inside its interval (${formatNumber(low)}, ${formatNumber(high)}). ${looksRounded ? "The figures are probably rounded too far: export them with more decimals." : "Check that the low and high limits belong to this estimate, in that order."}`,
  impossibleCount: ({ count, most }: { count: number; most: number }) =>
    `count is ${count}. Give a whole number from 1 to ${formatCount(most)}.`,
  costWithSd: () =>
    "A mean cost with an sd cannot be turned into an ROI. Give CPA draws, or a median with an interval.",
  costLimitNotPositive: () =>
    "Its cost's lower limit is not above 0, so it cannot be turned into an ROI. Check the interval, or give CPA draws.",
  meanCostInverted: () => "A mean cost inverts only roughly; a median or draws would be exact.",
  levelTaken: ({ level, source }: { level: number; source: "user" | "tool" | "caution" }, { face, option }) =>
    source === "caution"
      ? `The interval states no level, so it was taken as ${formatLevel(level)}, the cautious reading. ${{ pane: "Type its level", formula: "Give its level", command: `Give ${option("level")}` }[face]} if you know it.`
      : `The interval was taken as ${formatLevel(level)}${source === "tool" ? ", the tool's default" : ""}.`,
  percentOrRatio: ({ text }: { text: string }, voice) =>
    `${voice.cell(text)} says percent, but the figures are small enough to be ratios. ${voice.face === "pane" ? "Which are they?" : voice.face === "command" ? `If 1.5 means 150%, add ${voice.option("units", "multiples")}. If it means 1.5%, add ${voice.option("units", "percent")}.` : "If 1.5 means 150%, head the column ROI (x). If it means 1.5%, divide the column by 100 and head it ROI."}`,

  robynInterval: () =>
    "Robyn's interval is the spread across a cluster of its models, not a posterior, so the probabilities are only indicative.",
  robynCentre: ({ own, cluster, isOwn }: { own: number; cluster: number; isOwn: boolean }) =>
    isOwn
      ? `It is centred on this model's ${formatNumber(own)}, which is no more favourable than its cluster's ${formatNumber(cluster)}.`
      : `It is centred on its cluster's ${formatNumber(cluster)}, which is less favourable than this model's ${formatNumber(own)}.`,
  robynNoEffect: () => "The model gives it no effect at all.",
  robynWithoutInterval: () =>
    "Robyn gave no ci_low and ci_up here, so the ROI's uncertainty is unknown. Export the table again after clustering the models.",
  robynWithoutSpread: () =>
    "Its cluster's interval has no width, so its uncertainty is unknown. Use a model from a cluster of several.",
} satisfies Catalogue;
