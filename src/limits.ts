import { formatCount } from "./format";
import { refuse } from "./refusal";

export const LIMITS = {
  cells: { most: 2_000_000, noun: "cells", fix: "Select only the table, or fewer rows of it." },
  channels: { most: 500, noun: "channels", fix: "Select only the ROI of each channel, or split the table." },
  models: { most: 2000, noun: "models", fix: "Keep the rows of the models that are in the running." },
  regressors: { most: 200, noun: "numeric regressors", fix: "Leave some columns out." },
  levels: { most: 5000, noun: "fixed-effect levels", fix: "Merge the text columns' values, or leave one out." },
  crossedLevels: {
    most: 1500,
    noun: "levels outside the largest text column",
    fix: "Merge the other text columns' values, or leave one out.",
  },
} as const;

/** Refuses a count past its limit, by name. Call it before the work that the limit protects. */
export function checkLimit(limit: keyof typeof LIMITS, count: number): void {
  const { most, noun, fix } = LIMITS[limit];
  if (count > most)
    refuse(`${formatCount(count)} ${noun} is over Leeway's limit of ${formatCount(most)} ${noun}. ${fix}`);
}
