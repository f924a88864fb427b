import { refuse } from "../refusal";
import { type Assessed, type Judgement, type StandardOfProof, assessedOrRefuse } from "./judge";
import { type NetGain, isUndoneBy, netGainOf } from "./net-gain";

export interface Contest {
  first: Assessed;
  second: Assessed;
  /** By how much the first's ROI / break-even exceeds the second's, after tests. It tips on the first's open share. */
  lead: NetGain;
  /** The first's benchmark reaches that tipping point. */
  isOverturned: boolean;
}

/** Whether one channel really pays better than another, each against its own break-even. */
export function contestOf(one: Judgement, other: Judgement, standard: StandardOfProof): Contest {
  const [first, second] = [one, other].map(assessedOrRefuse);
  const pair = [first.channel, second.channel];
  if (first === second) refuse({ code: "contestWithItself", channel: first.channel.name });
  const areAlike = first.channel.breakEven === second.channel.breakEven;
  const atAny = pair.find(({ breakEven }) => breakEven === 0);
  if (atAny && !areAlike) refuse({ code: "gainNeedsBreakEven", channel: atAny.name });
  const terms = [first, second].map(({ channel, afterTests }, i) => ({
    posterior: afterTests.roi.posterior,
    weight: (i === 0 ? 1 : -1) / (channel.breakEven || 1),
  }));
  const exposure = Math.abs(terms[0].weight * terms[0].posterior.estimate * first.afterTests.roi.open);
  const lead = netGainOf(terms, 0, exposure, standard);
  return { first, second, lead, isOverturned: isUndoneBy(first.channel.benchmark, lead) };
}
