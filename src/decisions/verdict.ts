/** From worst to best. "Robust" is never a verdict: no analysis of bias can earn it. */
export const VERDICTS = [
  "not assessable",
  "not supported",
  "overturned",
  "prior-driven",
  "fragile",
  "resilient",
  "confirmed",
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
  /** A designed test clears break-even: a whole one, or a marginal one while no whole test fails. */
  confirmed: boolean;
  /** With no bias, P(ROI > break-even) is not above the confidence. */
  unsupported: boolean;
  /** With no bias, P(ROI < break-even) is above the confidence. */
  loses: boolean;
  /** The marginal ROI after tests is under break-even: clearly, or as a designed test of it found. None clears. */
  nextLoses: boolean;
  /** A whole test loses, or is below the model. */
  testFailed: boolean;
  /** The benchmark's bias reaches the tipping point on direction, or is unbounded. */
  overturned: boolean;
  /** Contraction is below the least; for a portfolio, its own or any channel's. */
  priorDriven: boolean;
  fragile: boolean;
  /** The tipping point on direction is 0: the held spread alone undoes the conclusion. */
  noRoom: boolean;
  /** It has a benchmark, and that is neither a partial one nor only a gap between the model and a test. */
  benchmarked: boolean;
  /** Its only benchmark is such a gap. */
  gapOnly: boolean;
  /** A test confirmed it or failed it, or it has a benchmark that is a real check. */
  checked: boolean;
  unbounded: boolean;
  mayNotCarry: boolean;
  weakBenchmark: boolean;
  /** Contraction is known (for a portfolio, every channel's), or there is no prior. */
  priorChecked: boolean;
  /** The prior's own probability of clearing break-even is above the confidence. */
  priorAloneClears: boolean;
  /** Neither a margin nor a break-even was given. */
  onRevenue: boolean;
}

type Rule = "confirmed" | "unsupported" | "testFailed" | "overturned" | "priorDriven" | "fragile";

/** The first rule whose finding holds wins. Only an experiment can raise a verdict. */
export const VERDICT_RULES: [Rule, ReachedVerdict][] = [
  ["confirmed", "confirmed"],
  ["unsupported", "not supported"],
  ["testFailed", "overturned"],
  ["overturned", "overturned"],
  ["priorDriven", "prior-driven"],
  ["fragile", "fragile"],
];
export const VERDICT_OTHERWISE: ReachedVerdict = "resilient";

export function verdictOf(findings: Partial<Pick<Findings, Rule>>): ReachedVerdict {
  return VERDICT_RULES.find(([finding]) => findings[finding])?.[1] ?? VERDICT_OTHERWISE;
}

export function isAtLeast(verdict: Verdict, least: Verdict): boolean {
  return VERDICTS.indexOf(verdict) >= VERDICTS.indexOf(least);
}

/** Whether the verdict says that the channel pays, however narrowly. */
export function isFavourable(verdict: Verdict): boolean {
  return isAtLeast(verdict, "fragile");
}

export type CheckedAgainst = "experiment" | "benchmark" | "nothing";

export function checkedAgainstOf({ confirmed, testFailed, checked }: Findings): CheckedAgainst {
  return confirmed || testFailed ? "experiment" : checked ? "benchmark" : "nothing";
}

/** Whether a badge may be green. One that nothing has checked never is, however good its verdict. */
export function isPass(verdict: Verdict, checkedAgainst: CheckedAgainst): boolean {
  return isAtLeast(verdict, "resilient") && checkedAgainst !== "nothing";
}
