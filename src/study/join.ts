import { median } from "../numerics/moments";
import { isAllChannels } from "../reading/roi/columns";
import type { ChannelDetails } from "../reading/roi/details";
import { CONVERSIONS_BELOW, type ChannelReading } from "../reading/roi/estimates";
import { type Message, attempt, hasCode, isRefused, orRefuse, refuse } from "../refusal";
import { channelOf, ownRoiOf } from "./channel";
import { type ChannelFacts, factsByChannel } from "./channel-facts";
import type { ChannelIndex } from "./channel-index";
import type { Choices } from "./choices";
import { type HurdleTerms, type Outcome, checkHurdleChoices, hasHurdle } from "./hurdles";
import type { Stray } from "./matching";
import type { Readings } from "./sources";
import type { Channel, Study, UnusableChannel } from "./study";
import { subtotalsAmong } from "./subtotals";

/** Past these multiples of their break-evens, figures are more likely in other units than true. */
const PLAUSIBLE = { median: 20, any: 100 };
/** A break-even above this is more likely a target cost. */
const LIKELY_TARGET = 5;

/** Sets each channel against its break-even. A doubt is a refusal, of that channel or of them all. */
export function studyOf(readings: Readings, index: ChannelIndex, choices: Choices): Study {
  const { roi } = readings;
  checkHurdleChoices(choices);
  checkMeasure(readings, choices);
  const { channels: found, strays } = factsByChannel(readings, index, choices);
  const needsSpend = roi.measure === "coefficient";
  const mayHaveSpend = ({ name, details }: ChannelFacts): boolean =>
    isRefused(details) || Boolean(details.spend) || strays.some(({ near }) => near.includes(name));
  const listed = needsSpend ? found.filter(mayHaveSpend) : found;
  if (listed.length === 0) refuse(firstSpendDoubt(found) ?? { code: "coefficientsWithoutSpend" });
  const subtotals = subtotalsAmong(
    listed.filter(({ name }) => !isAllChannels(name)),
    choices.dismissed,
  );
  const judged = listed.filter(({ name }) => !subtotals.sure.has(name));

  const terms = termsOf(readings, found, choices);
  const own = judged.length > 1 ? judged.find(({ name }) => isAllChannels(name)) : undefined;
  const settle = (facts: ChannelFacts): Channel | UnusableChannel => {
    const { name, details } = facts;
    const spend = isRefused(details) ? undefined : details.spend;
    const channel = attempt(() => {
      if (facts === own) return channelOf(facts, { ...terms, othersHaveOne: false }, readings);
      checkNoStrayFor(name, strays, needsSpend && !spend);
      if (subtotals.doubtful.has(name)) refuse({ code: "mayBeSubtotal", channel: name });
      return channelOf(facts, terms, readings);
    });
    return { name, spend, ...channel, ownRoi: ownRoiOf(facts, terms, readings.isPerThousand) };
  };
  const channels = judged.filter((facts) => facts !== own).map(settle);
  const usable = channels.filter((channel): channel is Channel => !isRefused(channel));
  if (usable.length === 0)
    orRefuse(channels.find((channel) => isRefused(channel) && hasCode(channel.refused, "targetNeeded")));
  if (!roi.units.areStated) checkUnits(usable);

  const passedOver = found.filter((facts) => !listed.includes(facts)).map(({ name }) => name);
  const { tool, model, period } = roi;
  const currency = roi.currency ?? found.flatMap(({ details }) => (!isRefused(details) && details.currency) || [])[0];
  const skipped: Message[] = subtotals.sure.size > 0 ? [{ code: "subtotalsLeftOut", names: [...subtotals.sure] }] : [];
  return {
    channels,
    total: own ? settle(own) : withheldTotal(judged, channels),
    measured: choices.measured,
    provenance: { tool, model, period, currency },
    notes: [...skipped, ...notesOn(readings, strays, usable, passedOver)],
  };
}

export function termsOf(readings: Readings, channels: ChannelFacts[], choices: Choices): HurdleTerms {
  return {
    outcome: outcomeOf(readings),
    choices,
    stated: readings.hurdles.filter(({ text }) => !choices.dismissed?.includes(text)),
    othersHaveOne: channels.some(setsOwnHurdle),
    isBreakEvenAnRoi: outcomeOf(readings) === "conversions" && !areSmall(readings),
    isInPoints: readings.roi.units.kind === "points",
  };
}

function notesOn({ roi, details }: Readings, strays: Stray[], channels: Channel[], passedOver: string[]): Message[] {
  const notes: Message[] = [...roi.notes, ...details.flatMap((table) => table.notes)];
  if (roi.units.kind === "points") notes.push({ code: "readAsPoints" });
  if (passedOver.length > 0) notes.push({ code: "coefficientsPassedOver", names: passedOver });
  for (const table of ["details", "prior", "weekly data"] as const) {
    const names = strays.filter((stray) => stray.table === table).map(({ name }) => name);
    if (names.length > 0) notes.push({ code: "namesNotUsed", table, names });
  }
  const isTiny = ({ breakEven, target, posterior }: Channel): boolean =>
    breakEven >= 1 && !target && posterior.estimate < CONVERSIONS_BELOW;
  if (channels.length > 0 && channels.every(isTiny)) notes.push({ code: "mayBeConversions", below: CONVERSIONS_BELOW });
  return notes;
}

function firstSpendDoubt(facts: ChannelFacts[]): Message | undefined {
  return facts.flatMap(
    ({ details }) => (!isRefused(details) && details.spend === undefined && details.spendDoubt) || [],
  )[0];
}

/** A channel whose 0 may be a blank is not supported either way, but a portfolio must not rest on a figure that nobody gave. */
function withheldTotal(facts: ChannelFacts[], channels: Study["channels"]): UnusableChannel | undefined {
  const doubt = firstSpendDoubt(facts);
  if (doubt && channels.length > 1) return { name: "Portfolio", refused: doubt };
  const blank = facts.find(({ reading }) => !isRefused(reading) && reading.mayBeBlank);
  const hasPortfolio = channels.length > 1 && channels.every(({ spend }) => spend !== undefined);
  return blank && hasPortfolio
    ? { name: "Portfolio", refused: { code: "zeroMayBeBlank", channel: blank.name } }
    : undefined;
}

/** Unless the table itself says, ROIs count conversions where they stand beside a cost and are all small. */
export function outcomeOf(readings: Readings): Outcome {
  const { roi, costName } = readings;
  if (roi.measure === "cost") return "cost";
  return (roi.countsConversions ?? (areSmall(readings) && (roi.costName ?? costName) !== undefined))
    ? "conversions"
    : "revenue";
}

function areSmall({ roi }: Readings): boolean {
  const estimates = roi.channels.flatMap(({ reading }) => (isRefused(reading) ? [] : [reading.posterior.estimate]));
  // Robyn's whole file has shown that, whatever one of its candidates holds.
  if (roi.tool === "Robyn" && roi.countsConversions) return true;
  return estimates.length > 0 && estimates.every((estimate) => estimate < CONVERSIONS_BELOW);
}

/** Judged as ROIs, the dearest of some costs would look best. */
function checkMeasure({ roi, priors, costName, hurdles }: Readings, { breakEven }: Choices): void {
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
  if (!highest || !(isFar || median(sorted.map(multipleOf)) > PLAUSIBLE.median)) return;
  const source = highest.target !== undefined ? "cost" : highest.prior === "none" ? "regression" : "table";
  refuse({ code: "unitsInDoubt", channel: highest.name, multiple: multipleOf(highest), source });
}

/** A margin, a benchmark or a prior under a name that matches nothing might be this channel's, and lower its verdict. */
function checkNoStrayFor(name: string, strays: Stray<ChannelDetails | ChannelReading>[], lacksSpend: boolean): void {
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

/** One that cannot be used still shows that channels are meant to have their own. */
function setsOwnHurdle({ hurdles, details }: ChannelFacts): boolean {
  if (hurdles.some((each) => hasHurdle({ ...each, targetCost: undefined }))) return true;
  if (!isRefused(details)) return false;
  const { refused } = details;
  return (
    hasCode(refused, "hurdleBelowOne") ||
    (hasCode(refused, "impossibleDetail") && (refused.figure === "margin" || refused.figure === "breakEven"))
  );
}
