import { median } from "../numerics/moments";
import type { ChannelComparison, Comparison } from "./compare";
import type { Assessed } from "./judge";
import { isFavourable } from "./verdict";

/** Two ways to choose among candidates that do not depend on which answer the user hopes for. */
export interface FairChoices {
  /** Its ROIs lie nearest to each channel's median, as a share of that channel's range over the candidates. */
  typical: string;
  /** It finds the fewest channels favourable, and of those that do, it credits them with the least return. */
  cautious: string;
}

/** Only the candidates that assess the most channels are considered: one that assesses none would seem cautious. */
export function fairChoices({ channels }: Comparison): FairChoices | undefined {
  const scores = new Map<string, { count: number; distance: number; favourable: number; credit: number }>();
  const isWeighted = channels.every(({ assessed }) => assessed.every(({ judgement }) => judgement.channel.spend));
  for (const { assessed } of channels.filter((channel) => channel.assessed.length > 0)) {
    const rois = assessed.map(({ judgement }) => roiOf(judgement));
    const [middle, range] = [median(rois), Math.max(...rois) - Math.min(...rois)];
    assessed.forEach(({ model, judgement }, i) => {
      const score = scores.get(model) ?? { count: 0, distance: 0, favourable: 0, credit: 0 };
      score.count++;
      score.distance += range > 0 ? Math.abs(rois[i] - middle) / range : 0;
      score.favourable += Number(isFavourable(judgement.verdict));
      score.credit += rois[i] * (isWeighted ? (judgement.channel.spend as number) : 1);
      scores.set(model, score);
    });
  }
  const most = Math.max(...[...scores.values()].map(({ count }) => count));
  const whole = [...scores].filter(([, { count }]) => count === most);
  if (whole.length === 0) return undefined;
  return {
    typical: [...whole].sort(([, a], [, b]) => a.distance - b.distance)[0][0],
    cautious: [...whole].sort(([, a], [, b]) => a.favourable - b.favourable || a.credit - b.credit)[0][0],
  };
}

/** The channels that this model finds favourable, and at least half of all the models do not. */
export function flatteredBy(model: string, { channels }: Comparison): ChannelComparison[] {
  return channels.filter(
    ({ assessed, favourable }) =>
      2 * favourable <= assessed.length &&
      assessed.some((view) => view.model === model && isFavourable(view.judgement.verdict)),
  );
}

function roiOf({ channel }: Assessed): number {
  return channel.posterior.estimate;
}
