import { isRefused, refuse } from "../refusal";
import type { Model } from "../study/study";
import { type Assessed, type Judgement, type StandardOfProof, isAssessed, judgeChannels } from "./judge";
import { VERDICTS, type Verdict, isAtLeast, isFavourable } from "./verdict";

/** One channel in one model. */
export interface ModelView<Kind extends Judgement = Judgement> {
  model: string;
  judgement: Kind;
  /** The figure that the model itself gives, if any. */
  roi?: number;
}

/** What differs between two models whose verdicts do. */
export type VerdictShift = "estimate" | "cluster" | "interval" | "evidence";

/** In the order in which a reader needs them. "incomplete" is undisputed, but some model does not assess it. */
export const AGREEMENTS = ["disputed", "unproven", "incomplete", "pays"] as const;
export type Agreement = (typeof AGREEMENTS)[number];

export interface ChannelComparison {
  name: string;
  /** The worst over the models that can assess it, unless it may be worse in one that cannot. */
  verdict: Verdict;
  /** Every model that has the channel, in the tables' order. */
  views: ModelView[];
  assessed: ModelView<Assessed>[];
  /** How many of those find it fragile or better. */
  favourable: number;
  agreement: Agreement;
  /** Whether all their intervals share a point. Absent with fewer than two. */
  isConsistent?: boolean;
  shift?: VerdictShift;
}

export interface Comparison {
  models: string[];
  channels: ChannelComparison[];
}

/** Which conclusions hold in every one of several models. A channel has the same name in all of them. */
export function compareModels(models: Model[], standard: StandardOfProof): Comparison {
  if (models.length < 2) refuse({ code: "onlyOneModel" });
  const views = new Map<string, ModelView[]>();
  for (const { name: model, study } of models) {
    if (isRefused(study)) refuse({ code: "modelUnreadable", model, because: study.refused });
    for (const [i, judgement] of judgeChannels(study, standard).entries()) {
      const channel = study.channels[i];
      const roi = channel.ownRoi ?? (isRefused(channel) ? undefined : channel.posterior.estimate);
      const { name } = judgement.channel;
      if (!views.has(name)) views.set(name, []);
      views.get(name)?.push({ model, judgement, roi });
    }
  }
  return {
    models: models.map(({ name }) => name),
    channels: [...views].map(([name, all]) => compared(name, all, models.length)),
  };
}

function compared(name: string, views: ModelView[], modelCount: number): ChannelComparison {
  const assessed = views.filter((view): view is ModelView<Assessed> => isAssessed(view.judgement));
  const judgements = assessed.map(({ judgement }) => judgement);
  const highestLow = judgements.reduce((most, { low }) => Math.max(most, low), -Infinity);
  const favourable = judgements.filter(({ verdict }) => isFavourable(verdict)).length;
  const worst = VERDICTS.find((verdict) => judgements.some((each) => each.verdict === verdict)) ?? "not assessable";
  const lowest = assessed.reduce((least, { roi = least }) => Math.min(least, roi), Infinity);
  const mayBeWorse = views.some(({ judgement, roi = -Infinity }) => !isAssessed(judgement) && roi < lowest);
  return {
    name,
    verdict: isFavourable(worst) && mayBeWorse ? "not assessable" : worst,
    views,
    assessed,
    favourable,
    agreement: agreementOf(favourable, judgements.length, modelCount),
    isConsistent: judgements.length > 1 ? judgements.every(({ high }) => high >= highestLow) : undefined,
    shift: judgements.length === 2 ? shiftBetween(assessed[0], assessed[1]) : undefined,
  };
}

function agreementOf(favourable: number, assessed: number, models: number): Agreement {
  if (favourable > 0 && favourable < assessed) return "disputed";
  if (assessed < models) return "incomplete";
  return favourable === 0 ? "unproven" : "pays";
}

/** A verdict rests on the interval's lower limit: the estimate, less the reach below it. This is the part that moved it more. */
function shiftBetween(...views: [ModelView<Assessed>, ModelView<Assessed>]): VerdictShift | undefined {
  const [before, after] = views.map(({ judgement }) => judgement.verdict);
  if (before === after) return undefined;
  const [{ judgement: worse, roi: low = 0 }, { judgement: better, roi: high = 0 }] = isAtLeast(after, before)
    ? views
    : views.reverse();
  if (worse.verdict === "prior-driven" || better.low <= worse.low) return "evidence";
  // A check that would overturn the better figures too is the cause, however little they differ.
  const bias = worse.verdict === "overturned" ? worse.channel.benchmark?.bias : undefined;
  if (bias === "unbounded" || (bias !== undefined && bias >= better.tipping.direction)) return "evidence";
  const byEstimate = better.channel.posterior.estimate - worse.channel.posterior.estimate;
  if (byEstimate < better.low - worse.low - byEstimate) return "interval";
  // Robyn is judged on its cluster's mean where that is the less favourable, so that can move while the model's figure stays.
  return high - low < byEstimate / 2 ? "cluster" : "estimate";
}
