import { probability } from "../bias/probability";
import { refuse } from "../refusal";
import { type Assessed, type Judgement, type StandardOfProof, isAssessed } from "./judge";
import { type NetGain, netGainOf } from "./net-gain";
import { reaches } from "./pooled-benchmark";

export interface Contest {
  first: Assessed;
  second: Assessed;
  /** By how much the first's ROI / break-even exceeds the second's. Its tipping point is a share of the first's ROI. */
  lead: NetGain;
  /** The first's benchmark reaches that tipping point. */
  isOverturned: boolean;
  /** A test found the second clearly better than the model says, by enough to undo the lead. */
  isUndercut: boolean;
}

/** Whether one channel really pays better than another, each against its own break-even. */
export function contestOf(one: Judgement, other: Judgement, standard: StandardOfProof): Contest {
  const [first, second] = [one, other].map((judgement) =>
    isAssessed(judgement)
      ? judgement
      : refuse({ code: "channelNotAssessable", channel: judgement.channel.name, because: judgement.channel.refused }),
  );
  const pair = [first.channel, second.channel];
  if (first === second) refuse({ code: "contestWithItself", channel: first.channel.name });
  const areAlike = first.channel.breakEven === second.channel.breakEven;
  const atAny = pair.find(({ breakEven }) => breakEven === 0);
  if (atAny && !areAlike) refuse({ code: "gainNeedsBreakEven", channel: atAny.name });
  const terms = pair.map(({ posterior, breakEven }, i) => ({
    posterior,
    weight: (i === 0 ? 1 : -1) / (breakEven || 1),
  }));
  const exposure = Math.abs(terms[0].weight * first.channel.posterior.estimate);
  const lead = netGainOf(terms, 0, exposure, standard);
  const excesses = second.tests.map(({ kind, standing, roi }) =>
    kind === "whole" && standing === "above" ? roi - second.channel.posterior.estimate : 0,
  );
  const understated = -terms[1].weight * Math.max(0, ...excesses);
  return {
    first,
    second,
    lead,
    isOverturned: reaches(first.channel.benchmark, lead.tippingPoint ?? 0),
    isUndercut: understated > 0 && !(probability(lead.posterior, understated) > standard.confidence),
  };
}
