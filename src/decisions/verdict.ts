/** From worst to best. "Robust" is never a verdict: no analysis of bias can earn it. */
export const VERDICTS = [
  "not assessable",
  "not supported",
  "overturned",
  "prior-driven",
  "fragile",
  "resilient",
] as const;
export type Verdict = (typeof VERDICTS)[number];
export type ReachedVerdict = Exclude<Verdict, "not assessable">;

/** A tipping point on direction up to this is fragile. */
export const FRAGILE_UP_TO = 0.3;
/** A channel is prior-driven when the data removed less than this share of the prior's variance. */
export const LEAST_CONTRACTION = 0.2;

/** Guesses at the spread of a bias. They are never measurements, and are always labelled so. */
export const NAMED_GUESSES = { dismissive: 0.05, moderate: 0.3, skeptical: 0.7 } as const;

/** The yes-or-no facts that decide a channel's verdict and its sentence. */
export interface Findings {
  /** With no bias, P(ROI > break-even) is not above the confidence. */
  unsupported: boolean;
  /** The benchmark's bias reaches the tipping point on direction, or is unbounded. */
  overturned: boolean;
  /** Contraction is below the least; for a portfolio, its own or any channel's. */
  priorDriven: boolean;
  fragile: boolean;
  /** The tipping point on direction is 0: the held spread alone undoes the conclusion. */
  noRoom: boolean;
  /** It has a benchmark, and that is not a partial one. */
  benchmarked: boolean;
  unbounded: boolean;
  mayNotCarry: boolean;
  weakBenchmark: boolean;
  /** Contraction is known (for a portfolio, every channel's), or there is no prior. */
  priorChecked: boolean;
  /** The prior's own probability of clearing break-even is above the confidence. */
  priorAloneClears: boolean;
}

/** The first rule whose finding holds wins, so evidence can lower a verdict and never raise one. */
export const VERDICT_RULES: [keyof Findings, ReachedVerdict][] = [
  ["unsupported", "not supported"],
  ["overturned", "overturned"],
  ["priorDriven", "prior-driven"],
  ["fragile", "fragile"],
];
export const VERDICT_OTHERWISE: ReachedVerdict = "resilient";

export function verdictOf(findings: Findings): ReachedVerdict {
  return VERDICT_RULES.find(([finding]) => findings[finding])?.[1] ?? VERDICT_OTHERWISE;
}
