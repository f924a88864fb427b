import { normalPosterior, scaled } from "../bias/posterior";
import { isRefused } from "../refusal";
import type { Plan } from "../study/plan";
import type { Channel, LiftTest, Model, Provenance, Study } from "../study/study";
import { sampleStudy } from "./sample-study";

/** The sample model's ROIs are taken as profit, and shown as revenue at this margin. */
const MARGIN = 0.4;

const whole = (roi: number, se: number): LiftTest => ({ kind: "whole", isNatural: false, roi, se });

/** Each channel's marginal ROI as a share of its ROI, its tests, and what an earlier model made of it. */
const FURTHER: Record<string, { elasticity: number; tests?: LiftTest[]; earlier: [roi: number, sd: number] }> = {
  TV: { elasticity: 0.85, tests: [whole(5.6, 0.9)], earlier: [5.7, 0.9] },
  Search: { elasticity: 0.75, earlier: [4.9, 0.4] },
  Social: { elasticity: 0.5, tests: [whole(1.4, 0.5)], earlier: [2.9, 0.8] },
  "Online video": { elasticity: 0.8, earlier: [4.3, 0.6] },
  Radio: { elasticity: 0.7, earlier: [5.1, 1.2] },
  Email: { elasticity: 0.4, earlier: [8.6, 1.7] },
};

export interface SampleReview {
  study: Study;
  plan: Plan;
  models: Model[];
  provenance: Provenance;
  comment: string;
}

/** The sample model with all that a review can hold: a margin, marginal ROIs, lift tests, a plan and an earlier model. */
export function sampleReview(): SampleReview {
  const channels = sampleStudy().channels.flatMap((channel) => (isRefused(channel) ? [] : onRevenue(channel)));
  const earlier = channels.map((channel) => ({
    ...channel,
    posterior: normalPosterior(...FURTHER[channel.name].earlier),
    marginal: undefined,
  }));
  const study = { channels, notes: [] };
  const move = (name: string, change: number): Plan["moves"][number] => ({
    channel: name,
    change,
    current: channels.find((channel) => channel.name === name)?.spend,
  });
  return {
    study,
    plan: { moves: [move("TV", 200_000), move("Social", -200_000)], notes: [] },
    models: [
      { name: "last year's model", study: { channels: earlier, notes: [] } },
      { name: "this year's model", study },
    ],
    provenance: { model: "Leeway's sample", period: "the last 52 weeks", currency: "€" },
    comment: "We propose to move €200,000 from Social to TV, and to test Search before its budget is renewed.",
  };
}

function onRevenue(channel: Channel): Channel {
  const { elasticity, tests } = FURTHER[channel.name];
  const posterior = scaled(channel.posterior, 1 / MARGIN);
  const { prior } = channel;
  return {
    ...channel,
    posterior,
    marginal: scaled(posterior, elasticity),
    margin: MARGIN,
    breakEven: 1 / MARGIN,
    isOnRevenue: false,
    tests,
    prior:
      typeof prior === "object"
        ? {
            variance: prior.variance / MARGIN ** 2,
            distribution: prior.distribution && scaled(prior.distribution, 1 / MARGIN),
          }
        : prior,
  };
}
