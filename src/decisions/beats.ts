import { refuse } from "../refusal";
import { type Assessed, type Judgement, type Standard, isAssessed } from "./judge";
import { type NetGain, netGainOf } from "./net-gain";

export interface Contest {
  first: Assessed;
  second: Assessed;
  /** By how much the first's ROI / break-even exceeds the second's. Its tipping point is a share of the first's ROI. */
  lead: NetGain;
}

/** Whether one channel really pays better than another, each against its own break-even. */
export function contestOf(one: Judgement, other: Judgement, standard: Standard): Contest {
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
  return { first, second, lead: netGainOf(terms, 0, exposure, standard) };
}
