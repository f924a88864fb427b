import { percentile } from "../numerics/sorted";
import { channelKey } from "../reading/channel-names";
import { isAllChannels } from "../reading/roi/columns";
import type { ChannelDetails, Details } from "../reading/roi/details";
import type { ChannelEstimate } from "../reading/roi/estimates";
import { type Message, type Refused, attempt, hasCode, isRefused, orRefuse, refuse } from "../refusal";
import { channelOf } from "./channel";
import type { StudyChoices } from "./choices";
import { type HurdleTerms, type Outcome, checkHurdleChoices, hasHurdle, hurdleOf } from "./hurdles";
import { type Matches, type Stray, checkSomeMatch, matched } from "./matching";
import type { Sources } from "./sources";
import type { Channel, Study, UnusableChannel } from "./study";

/** Below this, an "ROI" is more likely conversions per unit of spend. */
const CONVERSIONS_BELOW = 0.2;
/** Past these multiples of their break-evens, figures are more likely in other units than true. */
const PLAUSIBLE = { median: 20, any: 100 };
/** A break-even above this is more likely a target cost. */
const LIKELY_TARGET = 5;
const PER_THOUSAND = 0.001;

/** Joins the tables by channel, and sets each channel against its break-even. A doubt is a refusal, of it or of all. */
export function studyOf(sources: Sources, choices: StudyChoices): Study {
  const { roi, details, priors } = sources;
  checkHurdleChoices(choices);
  checkMeasure(sources, choices);
  const matches = matchesOf(sources, choices);
  matches.details.forEach((match, i) => checkSomeMatch(match, roi.channels, details[i].bareNames));
  if (priors) checkSomeMatch(matches.priors, roi.channels);
  const strays = [...matches.details.flatMap((match) => match.strays), ...matches.priors.strays];
  const own = matched(roi.details, roi.channels, "details", {}).byChannel;
  const ownPriors = matched(
    roi.priors && !isRefused(roi.priors) ? roi.priors.channels : [],
    roi.channels,
    "prior",
    {},
  ).byChannel;
  const entries = roi.channels.map((estimate) => ({
    estimate,
    merged: attempt(() =>
      matches.details.reduce(
        (sofar, { byChannel }, i) =>
          mergeDetails(sofar, detailsIn(byChannel.get(estimate.name)), details[i].isFromRegression),
        detailsIn(own.get(estimate.name)),
      ),
    ),
  }));
  const judged =
    roi.measure === "coefficient"
      ? entries.filter(
          ({ estimate, merged }) =>
            isRefused(merged) || merged.spend || strays.some(({ near }) => near.includes(estimate.name)),
        )
      : entries;
  if (judged.length === 0) refuse({ code: "coefficientsWithoutSpend" });

  const isInPoints = roi.units.kind === "points";
  const terms: HurdleTerms = {
    outcome: outcomeOf(sources),
    choices,
    stated: sources.hurdles.filter(({ text }) => !choices.dismissed?.includes(text)),
    othersHaveOne:
      Object.keys(choices.margins ?? {}).some((name) => entries.some(({ estimate }) => estimate.name === name)) ||
      entries.some(({ merged }) =>
        isRefused(merged) ? isAboutHurdle(merged) : hasHurdle({ ...merged, targetCost: undefined }),
      ),
    isInPoints,
  };
  const readings = choices.units === "perThousand" ? PER_THOUSAND : 1;
  const all = judged.map(({ estimate: { name, reading, marginal }, merged }): Channel | UnusableChannel => {
    const channel = attempt((): Channel => {
      if (!isRefused(merged) && merged.unfitted) refuse({ code: "regressionDoubt", text: merged.unfitted });
      const [read, facts] = [orRefuse(reading), orRefuse(merged)];
      const isTotal = isAllChannels(name) && judged.length > 1;
      if (!isTotal) checkNoStrayFor(name, strays, roi.measure === "coefficient" && !facts.spend);
      const prior =
        (matches.priors.byChannel.get(name) ?? ownPriors.get(name))?.[0].reading ??
        (isRefused(roi.priors) ? roi.priors : undefined);
      const dropsPrior = choices.withoutPrior?.includes(name);
      const channel = channelOf({
        name,
        reading: read,
        marginal,
        details: dropsPrior ? { ...facts, priorMean: undefined, priorSd: undefined } : facts,
        prior: dropsPrior ? undefined : prior,
        hurdle: hurdleOf(name, facts, isTotal ? { ...terms, othersHaveOne: false } : terms),
        typedBenchmark:
          choices.typedBenchmarks && Object.hasOwn(choices.typedBenchmarks, name)
            ? choices.typedBenchmarks[name]
            : undefined,
        isCost: roi.measure === "cost",
        units: { readings, details: isInPoints ? 0.01 : readings },
      });
      const isLeastSquares = detailsIn(own.get(name)).olsSe !== undefined;
      return isLeastSquares && !channel.prior ? { ...channel, prior: "none" } : channel;
    });
    return isRefused(channel) ? { name, spend: isRefused(merged) ? undefined : merged.spend, ...channel } : channel;
  });
  const usable = all.filter((channel): channel is Channel => !isRefused(channel));
  const untargeted = all.find((channel) => isRefused(channel) && hasCode(channel.refused, "targetNeeded"));
  if (usable.length === 0) orRefuse(untargeted);
  if (!roi.units.areStated) checkUnits(usable);

  const notes: Message[] = [...roi.notes, ...details.flatMap((table) => table.notes)];
  const passedOver = entries.filter((entry) => !judged.includes(entry)).map(({ estimate }) => estimate.name);
  if (isInPoints) notes.push({ code: "readAsPoints" });
  if (passedOver.length > 0) notes.push({ code: "coefficientsPassedOver", names: passedOver });
  for (const table of ["details", "prior"] as const) {
    const names = strays.filter((stray) => stray.table === table).map(({ name }) => name);
    if (names.length > 0) notes.push({ code: "namesNotUsed", table, names });
  }
  if (
    usable.length > 0 &&
    usable.every(
      ({ breakEven, target, posterior }) => breakEven >= 1 && !target && posterior.estimate < CONVERSIONS_BELOW,
    )
  )
    notes.push({ code: "mayBeConversions", below: CONVERSIONS_BELOW });
  const total = all.length > 1 ? all.find(({ name }) => isAllChannels(name)) : undefined;
  // Such a channel is not supported either way, but a portfolio must not rest on a figure that nobody gave.
  const blank = judged.find(({ estimate: { reading } }) => !isRefused(reading) && reading.mayBeBlank)?.estimate.name;
  const hasPortfolio = all.length > 1 && all.every(({ spend }) => spend !== undefined);
  const withheld: UnusableChannel | undefined = blank !== undefined && hasPortfolio ? { name: "Portfolio", refused: { code: "zeroMayBeBlank", channel: blank } } : undefined;
  const { tool, model, period, currency } = roi;
  return {
    channels: all.filter((channel) => channel !== total),
    total: total ?? withheld,
    measured: choices.measured,
    provenance: { tool, model, period, currency },
    notes,
  };
}

/** How the names in the other tables meet the channels. */
export function matchesOf(
  { roi, details, priors }: Sources,
  choices: StudyChoices,
): { details: Matches<ChannelDetails>[]; priors: Matches<ChannelEstimate> } {
  return {
    details: details.map((table) => matched(table.channels, roi.channels, "details", choices)),
    priors: matched(pairedIfAlone(priors?.channels ?? [], roi.channels), roi.channels, "prior", choices),
  };
}

/** Where a table has both an ROI and a cost, and every ROI is small, they count conversions. */
export function outcomeOf({ roi, costName }: Sources): Outcome {
  if (roi.measure === "cost") return "cost";
  const estimates = roi.channels.flatMap(({ reading }) => (isRefused(reading) ? [] : [reading.posterior.estimate]));
  const areSmall = estimates.length > 0 && estimates.every((estimate) => estimate < CONVERSIONS_BELOW);
  return areSmall && (roi.costName ?? costName) !== undefined ? "conversions" : "revenue";
}

/** Judged as ROIs, the dearest of some costs would look best. */
function checkMeasure({ roi, priors, costName, hurdles }: Sources, { breakEven }: StudyChoices): void {
  if (priors && (priors.measure === "cost") !== (roi.measure === "cost")) refuse({ code: "priorInOtherMeasure" });
  if (roi.measure !== undefined) return;
  const text = roi.costName ?? costName ?? hurdles.find(({ measure }) => measure === "cost")?.text;
  if (text !== undefined || (roi.mayBeEither && Number(breakEven) > LIKELY_TARGET))
    refuse({ code: "mayBeCosts", text });
  if (roi.otherTitle) refuse({ code: "otherMeasure", text: roi.otherTitle });
}

function checkUnits(channels: Channel[]): void {
  const judged = channels.filter(({ breakEven }) => breakEven > 0);
  const multipleOf = ({ posterior, breakEven }: Channel): number => posterior.estimate / breakEven;
  const sorted = judged.sort((a, b) => multipleOf(a) - multipleOf(b));
  const highest = sorted.at(-1);
  // One cheap channel may well convert at a hundredth of the target cost.
  const isFar = highest && highest.target === undefined && multipleOf(highest) > PLAUSIBLE.any;
  if (!highest || !(isFar || percentile(sorted.map(multipleOf), 0.5) > PLAUSIBLE.median)) return;
  const source = highest.target !== undefined ? "cost" : highest.prior === "none" ? "regression" : "table";
  refuse({ code: "unitsInDoubt", channel: highest.name, multiple: multipleOf(highest), source });
}

/** A margin, a benchmark or a prior under a name that matches nothing might be this channel's, and lower its verdict. */
function checkNoStrayFor(name: string, strays: Stray<ChannelDetails | ChannelEstimate>[], lacksSpend: boolean): void {
  const bearsOnVerdict = ({ item }: (typeof strays)[number]): boolean =>
    !("details" in item) ||
    isRefused(item.details) ||
    hasHurdle(item.details) ||
    item.details.priorSd !== undefined ||
    item.details.benchmarks.some(({ bound }) => bound);
  const own = strays.filter((stray) => stray.candidates.includes(name) && (lacksSpend || bearsOnVerdict(stray)));
  const stray = own.find(({ near }) => near.includes(name)) ?? own[0];
  if (stray) refuse({ code: "nameUnmatched", name: stray.name, table: stray.table });
}

function isAboutHurdle({ refused }: Refused): boolean {
  return (
    hasCode(refused, "hurdleBelowOne") ||
    (hasCode(refused, "impossibleDetail") && (refused.figure === "margin" || refused.figure === "breakEven"))
  );
}

/** One column of prior draws beside one column of posterior draws needs no matching name, unless it names a channel. */
function pairedIfAlone(priors: ChannelEstimate[], estimates: ChannelEstimate[]): ChannelEstimate[] {
  const isGeneric = ({ name }: ChannelEstimate): boolean =>
    /prior|posterior|draws|^(roi|roas|cpa|thischannel)$/.test(channelKey(name));
  const areAlone = priors.length === 1 && estimates.length === 1;
  return areAlone && (isGeneric(priors[0]) || isGeneric(estimates[0]))
    ? [{ ...priors[0], name: estimates[0].name }]
    : priors;
}

function detailsIn(entries: ChannelDetails[] = []): Details {
  return entries.reduce((sofar: Details, { details }) => mergeDetails(sofar, orRefuse(details), false), {
    benchmarks: [],
  });
}

/** The second table's figures win, unless it is a regression's, and both tables' benchmarks count. */
function mergeDetails(first: Details, second: Details, isFromRegression: boolean): Details {
  const [weaker, stronger] = isFromRegression ? [second, first] : [first, second];
  return {
    ...weaker,
    ...(hasHurdle(stronger)
      ? { breakEven: undefined, margin: undefined, targetCost: undefined, targetRoi: undefined }
      : {}),
    ...Object.fromEntries(Object.entries(stronger).filter(([, value]) => value !== undefined)),
    benchmarks: [...first.benchmarks, ...second.benchmarks],
  };
}
