import { flatteredBy } from "../../decisions/choose-model";
import type { Agreement, ChannelComparison, Comparison, ModelView } from "../../decisions/compare";
import { type Assessed, isAssessed } from "../../decisions/judge";
import { isFavourable } from "../../decisions/verdict";
import { countOf, formatCount, formatNumber, listOf } from "../../format";
import { ON_REVENUE } from "../caveats";
import { COMPARISON_COLUMNS } from "../columns/decisions";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, type ResultTable, tabulate } from "../result-table";
import { notesFor } from "../verdict-table";
import { notAssessableSentence } from "./clauses";

const INCONSISTENT = "models' ranges do not all overlap, so at least one is off by more than it admits.";

export const SHARED_BIAS = "Models can share a bias, so agreement between them is no check on it.";

export const FAVOURABLE_MEANING = "Favourable means shown to pay, with nothing that overturns it.";

export const HOW_TO_CHOOSE =
  "Use the one that your modeller chose on other grounds, such as its fit or a lift test. Choosing by the verdicts only finds the answer that you hoped for.";

/** A heading for the channels on which `models` models agree in this way. */
export function agreementHeading(agreement: Agreement, models: number): string {
  return {
    disputed: "Depends on the model",
    unproven: `Not shown to pay in ${models === 2 ? "either" : "any"} model`,
    incomplete: "Not assessed by every model",
    pays: `Shown to pay in ${everyOne(models)}`,
  }[agreement];
}

function everyOne(models: number): string {
  return `${models === 2 ? "both" : `all ${formatCount(models)}`} models`;
}

/** Empty unless the chosen model favours a channel that most of its rivals do not. */
export function flatterySentence(model: string, comparison: Comparison): string {
  const flattered = flatteredBy(model, comparison).map(
    ({ name, favourable, assessed }) => `${name} (${formatCount(favourable)} of ${formatCount(assessed.length)})`,
  );
  if (flattered.length === 0) return "";
  return `${model} is favourable to ${listOf(flattered, 3)}, and at least half of the models are not. Do not act on that without a test.`;
}

/** "Favourable in 71 of 146 models". */
export function favourableIn({ favourable, assessed }: ChannelComparison): string {
  return `Favourable in ${formatCount(favourable)} of ${countOf(assessed.length, "model")}`;
}

/** What the models agree on about one channel, and why they differ. */
export function comparisonSentence(channel: ChannelComparison, face: Face): string {
  return [findingSentence(channel, face), ...(channel.isConsistent === false ? [`The ${INCONSISTENT}`] : [])].join(" ");
}

/** Said once for all the channels on which the models' ranges share no point. Empty when there is none. */
export function inconsistencySentence({ channels }: Comparison): string {
  const names = channels.filter(({ isConsistent }) => isConsistent === false).map(({ name }) => name);
  return names.length > 0
    ? `On ${names.length > 1 && names.length === channels.length ? "every channel" : listOf(names, 4)}, the ${INCONSISTENT}`
    : "";
}

/** `comparisonSentence`, without a word on consistency. */
export function findingSentence(channel: ChannelComparison, face: Face): string {
  const { name, views, assessed } = channel;
  const unread = views.filter(({ judgement }) => !isAssessed(judgement)).map(({ model }) => model);
  const [refused] = views.flatMap(({ judgement }) => (isAssessed(judgement) ? [] : judgement.channel.refused));
  const reason = refused ? say(refused, { face }) : "";
  if (assessed.length === 0) return notAssessableSentence(name, reason);
  const finding =
    channel.verdict === "not assessable"
      ? `${name} has no verdict across the models. ${favourableIn(channel)}.`
      : agreementSentence(channel);
  return refused ? `${finding} It could be worse in ${listOf(unread, 2)}, which cannot assess it. ${reason}` : finding;
}

function agreementSentence(channel: ChannelComparison): string {
  const { name, assessed, verdict, shift } = channel;
  const [first, second] = assessed;
  if (!second) return `Only ${first.model} assesses ${name}, and finds it ${verdict}.`;
  const everywhere = everyOne(assessed.length);
  if (assessed.every(({ judgement }) => judgement.verdict === "not supported" && judgement.findings.loses))
    return `${name} loses money in ${everywhere}.`;
  if (assessed.every(({ judgement }) => judgement.verdict === verdict))
    return verdict === "not supported"
      ? `${name} is not supported in ${assessed.length === 2 ? "either" : "any"} model.`
      : `${name} is ${verdict} in ${everywhere}.`;
  if (!shift) return `${favourableIn(channel)}, and at worst ${verdict}.`;
  const roi = (view: ModelView<Assessed>): string => formatNumber(ownRoi(view));
  const centre = ({ judgement }: ModelView<Assessed>): string => formatNumber(judgement.channel.posterior.estimate);
  const range = ({ judgement: { low, high } }: ModelView<Assessed>): string =>
    `${formatNumber(low)} to ${formatNumber(high)}`;
  // Nothing says which of two models is the earlier, so no figure goes "from" one "to" the other.
  const why = {
    estimate: `The estimate moved: ${roi(first)} against ${roi(second)}.`,
    cluster: `That is down to Robyn's clusters of similar models, by which it is judged at ${centre(first)} against ${centre(second)}. The models' own figures are ${roi(first)} and ${roi(second)}.`,
    interval: `That is down to how sure they are: its range (the 90% interval) is ${range(first)} against ${range(second)}.`,
    evidence:
      "That is down to its break-even, its checks or the modeller's assumptions, and not to the model's figures.",
  };
  return `${name} is ${first.judgement.verdict} in ${first.model} and ${second.judgement.verdict} in ${second.model}. ${why[shift]}`;
}

export function ownRoi({ roi, judgement }: ModelView<Assessed>): number {
  return roi ?? judgement.channel.posterior.estimate;
}

/** The result of COMPARE. */
export function comparisonTable({ channels, models }: Comparison, face: Face): ResultTable {
  return tabulate(COMPARISON_COLUMNS, channels, (channel) => {
    const rois = channel.assessed.map(ownRoi).sort((a, b) => a - b);
    const [first, second] =
      models.length === 2 ? models.map((name) => channel.views.find(({ model }) => model === name)) : [];
    return {
      channel: channel.name,
      verdict: channel.verdict,
      models: rois.length,
      favourableIn: channel.favourable,
      lowestRoi: rois.at(0) ?? NOT_AVAILABLE,
      highestRoi: rois.at(-1) ?? NOT_AVAILABLE,
      consistent: channel.isConsistent,
      reading: [comparisonSentence(channel, face), ...notesOnWorst(channel, face)].join(" "),
      firstRoi: first && (first.roi ?? NOT_AVAILABLE),
      secondRoi: second && (second.roi ?? NOT_AVAILABLE),
      firstVerdict: first?.judgement.verdict,
      secondVerdict: second?.judgement.verdict,
    };
  });
}

/** The cautions and notes of the model that gave the verdict. */
function notesOnWorst({ assessed, verdict }: ChannelComparison, face: Face): string[] {
  const worst = assessed.find(({ judgement }) => judgement.verdict === verdict)?.judgement;
  if (!worst) return [];
  const isUnchecked = isFavourable(verdict) && worst.checkedAgainst === "nothing";
  return [
    ...(isUnchecked ? ["Caution: not benchmarked, and models can share a bias."] : []),
    ...(worst.findings.onRevenue ? [ON_REVENUE] : []),
    ...notesFor(worst, face),
  ];
}
