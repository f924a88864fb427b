import { type FairChoices, fairChoices } from "../../src/decisions/choose-model";
import { type Agreement, type ChannelComparison, compareModels } from "../../src/decisions/compare";
import type { StandardOfProof } from "../../src/decisions/judge";
import { isFavourable } from "../../src/decisions/verdict";
import { isRefused } from "../../src/refusal";
import { ON_REVENUE } from "../../src/reporting/caveats";
import {
  favourableIn,
  findingSentence,
  flatterySentence,
  inconsistencySentence,
} from "../../src/reporting/decisions/comparison";
import type { Model } from "../../src/study/study";
import type { Candidate } from "../charts/CandidatesChart";
import type { Standing } from "../verdicts/analysis";
import { type CommonScale, onCommonScale } from "./ranges";

/** Its verdict is the worst, with what that was checked against in the least checked model that gives it. */
export interface ChannelPicture extends Standing, Partial<Omit<CommonScale, "ranges">> {
  name: string;
  agreement: Agreement;
  tally: string;
  sentence: string;
  notes: string[];
  views: (Candidate & { model: string })[];
}

/** The models of the review's own table, when it holds several. */
export interface ModelChoice {
  names: string[];
  chosen?: string;
  fair?: FairChoices;
  /** Where the chosen one is kinder than its rivals. */
  flattery?: string;
}

/** All that the comparison view shows, without the draws behind it. */
export interface ComparisonPicture {
  models: string[];
  channels: ChannelPicture[];
  inconsistency: string;
}

export function pictureOfComparison(
  models: Model[],
  chosen: string | undefined,
  standard: StandardOfProof,
): ComparisonPicture {
  const comparison = compareModels(models, standard);
  return {
    models: comparison.models,
    channels: comparison.channels.map((channel) => pictureOf(channel, chosen)),
    inconsistency: inconsistencySentence(comparison),
  };
}

export function choiceAmong(candidates: Model[], chosen: string | undefined, standard: StandardOfProof): ModelChoice {
  const names = candidates.map(({ name }) => name);
  const readable = candidates.filter(({ study }) => !isRefused(study));
  if (readable.length < 2) return { names, chosen };
  const comparison = compareModels(readable, standard);
  return { names, chosen, fair: fairChoices(comparison), flattery: chosen && flatterySentence(chosen, comparison) };
}

function pictureOf(channel: ChannelComparison, chosen: string | undefined): ChannelPicture {
  const { name, agreement, verdict, assessed } = channel;
  const judgements = assessed.map(({ judgement }) => judgement);
  const worst = judgements.filter((judgement) => judgement.verdict === verdict);
  const { ranges, ...scale } = assessed.length > 0 ? onCommonScale(judgements) : { ranges: [] };
  return {
    name,
    agreement,
    verdict,
    checkedAgainst:
      (worst.find(({ checkedAgainst }) => checkedAgainst === "nothing") ?? worst.at(0))?.checkedAgainst ?? "nothing",
    loses: judgements.every(({ findings }) => findings.loses),
    tally: favourableIn(channel),
    sentence: findingSentence(channel, "pane"),
    notes: judgements.some(({ findings }) => findings.onRevenue) ? [ON_REVENUE] : [],
    ...scale,
    views: assessed.map(({ model, judgement }, i) => ({
      model,
      ...ranges[i],
      isFavourable: isFavourable(judgement.verdict),
      isChosen: model === chosen,
    })),
  };
}
