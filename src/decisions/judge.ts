import { type Message, attempt, checkComputable, isRefused } from "../refusal";
import { robustnessToBreakEven } from "../regression/robustness-value";
import type { Decision } from "../bias/decision";
import { type Portfolio, portfolioOf } from "./portfolio";
import { quantileOf, varianceOf } from "../bias/posterior";
import { type Bias, probability } from "../bias/probability";
import { type Channel, type Study, type UnusableChannel, knownPrior } from "../study/study";
import { tippingPoint } from "../bias/tipping-point";
import { FRAGILE_UP_TO, type Findings, LEAST_CONTRACTION, type ReachedVerdict, verdictOf } from "./verdict";

/** The part of a decision that all channels share; each has its own break-even. */
export type Standard = Omit<Decision, "breakEven">;

export interface Assessed<Subject extends Channel = Channel> {
  verdict: ReachedVerdict;
  channel: Subject;
  /** With no bias. */
  probability: number;
  tipping: Bias;
  /** The equal-tailed interval at `REPORTED_LEVEL`. */
  low: number;
  high: number;
  contraction?: number;
  priorProbability?: number;
  rvToBreakEven?: number;
  findings: Findings;
}

export interface Unassessed {
  verdict: "not assessable";
  channel: UnusableChannel;
}

export type Judgement<Subject extends Channel = Channel> = Assessed<Subject> | Unassessed;

export interface Report {
  standard: Standard;
  channels: Judgement[];
  portfolio?: Judgement<Portfolio>;
  notes: Message[];
}

export const REPORTED_LEVEL = 0.9;

/** Kept per study, so that a new confidence reuses the portfolio's draws and their bins. */
const portfolios = new WeakMap<Study, ReturnType<typeof portfolioOf>>();

export function judgeStudy(study: Study, standard: Standard, onProgress?: (share: number) => void): Report {
  const channels = study.channels.map((channel, i) => {
    onProgress?.(i / study.channels.length);
    return judge(channel, standard);
  });
  if (!portfolios.has(study)) portfolios.set(study, portfolioOf(study));
  const portfolio = portfolios.get(study);
  return { standard, channels, portfolio: portfolio && judge(portfolio, standard, channels), notes: study.notes };
}

/** The channels in order, then the portfolio. */
export function judgementsOf(report: Report): Judgement[] {
  return report.portfolio ? [...report.channels, report.portfolio] : report.channels;
}

export function isAssessed<Subject extends Channel>(judgement: Judgement<Subject>): judgement is Assessed<Subject> {
  return judgement.verdict !== "not assessable";
}

/** `members` are a portfolio's channels. */
export function judge<Subject extends Channel>(
  channel: Subject | UnusableChannel,
  standard: Standard,
  members: Judgement[] = [],
): Judgement<Subject> {
  const result = isRefused(channel) ? channel : attempt(() => assess(channel, standard, members));
  return isRefused(result)
    ? { verdict: "not assessable", channel: { name: channel.name, spend: channel.spend, refused: result.refused } }
    : result;
}

function assess<Subject extends Channel>(
  channel: Subject,
  standard: Standard,
  members: Judgement[],
): Assessed<Subject> {
  const { posterior, breakEven, precision } = channel;
  const decision: Decision = { ...standard, breakEven };
  const prior = knownPrior(channel);
  const figures = {
    channel,
    probability: probability(posterior, breakEven),
    tipping: {
      direction: tippingPoint(posterior, decision, "direction"),
      spread: tippingPoint(posterior, decision, "spread"),
    },
    low: quantileOf(posterior, (1 - REPORTED_LEVEL) / 2),
    high: quantileOf(posterior, (1 + REPORTED_LEVEL) / 2),
    contraction: prior && 1 - varianceOf(posterior) / prior.variance,
    priorProbability: prior?.distribution && probability(prior.distribution, breakEven),
    rvToBreakEven: precision && robustnessToBreakEven(posterior.estimate, precision.se, precision.df, breakEven),
  };
  const { tipping, low, high, contraction = 0, rvToBreakEven = 0 } = figures;
  checkComputable(tipping.direction, tipping.spread, low, high, contraction, rvToBreakEven, channel.spend ?? 0);
  const findings = findingsOf(figures, standard, members);
  return { ...figures, findings, verdict: verdictOf(findings) };
}

function findingsOf(
  figures: Omit<Assessed, "findings" | "verdict">,
  { confidence }: Standard,
  members: Judgement[],
): Findings {
  const { channel, tipping, contraction, priorProbability } = figures;
  const { benchmark } = channel;
  const memberHas = (finding: keyof Findings): boolean[] =>
    members.map((member) => isAssessed(member) && member.findings[finding]);
  return {
    unsupported: !(figures.probability > confidence),
    // A benchmark is a shift, so it meets the tipping point on direction, not the more forgiving one on spread.
    overturned: benchmark !== undefined && (benchmark.bias === "unbounded" || benchmark.bias >= tipping.direction),
    priorDriven:
      (contraction !== undefined && contraction < LEAST_CONTRACTION) || memberHas("priorDriven").includes(true),
    fragile: tipping.direction <= FRAGILE_UP_TO,
    noRoom: tipping.direction === 0,
    benchmarked: benchmark !== undefined && !benchmark.partial,
    unbounded: benchmark?.bias === "unbounded",
    mayNotCarry: benchmark?.mayNotCarry ?? false,
    weakBenchmark: benchmark?.weak ?? false,
    priorChecked:
      members.length > 0
        ? !memberHas("priorChecked").includes(false)
        : contraction !== undefined || channel.prior === "none",
    priorAloneClears: priorProbability !== undefined && priorProbability > confidence,
  };
}
