import { type Benchmark, isSound, strongest } from "../bias/benchmark";
import type { Decision } from "../bias/decision";
import { ENOUGH_DRAWS, fewDrawsIn, provenBy } from "../bias/draws";
import { type Posterior, quantileOf, varianceOf } from "../bias/posterior";
import { type Bias, probability, probabilityOfLoss } from "../bias/probability";
import { tippingPoint } from "../bias/tipping-point";
import { type Message, attempt, checkComputable, isRefused, refuse } from "../refusal";
import { robustnessToBreakEven } from "../regression/robustness-value";
import { type Channel, type Study, type UnusableChannel, knownPrior } from "../study/study";
import { type AfterTests, type Figure, afterTestsOf, firstUnitOf, restsOnTests } from "./after-tests";
import {
  type TestResult,
  borrowedGaps,
  clearingTest,
  confirmingTest,
  designedTest,
  failedTest,
  isSettled,
  measuredGaps,
  needsItsLevel,
  ownGaps,
  testResultsByChannel,
  testResultsOf,
} from "./experiments";
import { reaches } from "./pooled-benchmark";
import { type Portfolio, portfolioOf, whyNoPortfolio } from "./portfolio";
import {
  type CheckedAgainst,
  FRAGILE_UP_TO,
  type Findings,
  LEAST_CONTRACTION,
  type ReachedVerdict,
  checkedAgainstOf,
  isFavourable,
  verdictOf,
} from "./verdict";

/** The part of a decision that all channels share; each has its own break-even. */
export type StandardOfProof = Omit<Decision, "breakEven">;

export interface Assessed<Subject extends Channel = Channel> {
  verdict: ReachedVerdict;
  checkedAgainst: CheckedAgainst;
  /** Its benchmark is the strongest of those given and the gaps that tests found. */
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
  tests: TestResult[];
  afterTests: AfterTests;
  findings: Findings;
}

export interface Unassessed {
  verdict: "not assessable";
  channel: UnusableChannel;
}

export type Judgement<Subject extends Channel = Channel> = Assessed<Subject> | Unassessed;

export interface Report {
  standard: StandardOfProof;
  channels: Judgement[];
  portfolio?: Judgement<Portfolio>;
  /** Why several channels have no portfolio. */
  noPortfolio?: Message;
  notes: Message[];
}

export const REPORTED_LEVEL = 0.9;

export function judgeStudy(study: Study, standard: StandardOfProof, onProgress?: (share: number) => void): Report {
  return reportOn(study, judgeChannels(study, standard, onProgress), standard);
}

/** Adds the portfolio's verdict to the channels'. */
export function reportOn(study: Study, channels: Judgement[], standard: StandardOfProof): Report {
  const judged = channels.map(({ channel }) => channel);
  // A channel may be usable and yet not assessable, and then it cannot count towards the portfolio either.
  const asJudged = channels.every(isAssessed) ? study : { ...study, channels: judged };
  const portfolio = portfolioOf(asJudged, judged);
  return {
    standard,
    channels,
    portfolio: portfolio && judge(withCauses(portfolio, channels), standard, channels),
    noPortfolio: whyNoPortfolio(asJudged),
    notes: study.notes,
  };
}

/** Every channel's verdict, with what the tests of one channel say about the others. */
export function judgeChannels(
  study: Study,
  standard: StandardOfProof,
  onProgress?: (share: number) => void,
): Judgement[] {
  const tested = testResultsByChannel(study, standard.confidence);
  const borrowed = borrowedGaps(measuredGaps(tested, study.measured), standard.confidence);
  return study.channels.map((channel, i) => {
    onProgress?.(i / study.channels.length);
    return judge(isRefused(channel) ? channel : withGaps(channel, tested[i].results, borrowed), standard);
  });
}

/** A test that settles nothing does not spare its channel the others' gap, or it would raise the verdict. */
function withGaps(channel: Channel, results: TestResult[], borrowed: Benchmark[]): Channel {
  const gaps = [...ownGaps(results), ...(isSettled(results) ? [] : borrowed)];
  return gaps.length > 0 ? { ...channel, benchmark: strongest([channel.benchmark, ...gaps]) } : channel;
}

/** Names the channels that lower the portfolio's verdict on their own. */
function withCauses(portfolio: Portfolio | UnusableChannel, channels: Judgement[]): Portfolio | UnusableChannel {
  if (isRefused(portfolio)) return portfolio;
  const causes = (["unbounded", "priorDriven"] as const).flatMap((cause): Message[] => {
    const names = channels
      .filter((each) => isAssessed(each) && each.findings[cause])
      .map(({ channel }) => channel.name);
    return names.length > 0 ? [{ code: "portfolioLowered", channels: names, cause }] : [];
  });
  return { ...portfolio, notes: [...causes, ...portfolio.notes] };
}

/** The channels in order, then the portfolio. */
export function judgementsOf(report: Report): Judgement[] {
  return report.portfolio ? [...report.channels, report.portfolio] : report.channels;
}

export function isAssessed<Subject extends Channel>(judgement: Judgement<Subject>): judgement is Assessed<Subject> {
  return judgement.verdict !== "not assessable";
}

/** The judgement of a channel that a result cannot do without. */
export function assessedOrRefuse(judgement: Judgement): Assessed {
  if (isAssessed(judgement)) return judgement;
  return refuse({ code: "channelNotAssessable", channel: judgement.channel.name, because: judgement.channel.refused });
}

/** Whether a figure of the channel is mostly its prior: it is prior-driven, and tests do not outweigh the model. */
export function restsOnPrior(judgement: Assessed, figure: Figure = firstUnitOf(judgement.afterTests)): boolean {
  return judgement.findings.priorDriven && !restsOnTests(figure);
}

export function isOnRevenue(judgement: Judgement): boolean {
  return isAssessed(judgement) && judgement.findings.onRevenue;
}

export function reportedInterval(posterior: Posterior): { low: number; high: number } {
  return {
    low: quantileOf(posterior, (1 - REPORTED_LEVEL) / 2),
    high: quantileOf(posterior, (1 + REPORTED_LEVEL) / 2),
  };
}

/** `members` are a portfolio's channels. */
export function judge<Subject extends Channel>(
  channel: Subject | UnusableChannel,
  standard: StandardOfProof,
  members: Judgement[] = [],
): Judgement<Subject> {
  const result = isRefused(channel) ? channel : attempt(() => assess(channel, standard, members));
  return isRefused(result)
    ? { verdict: "not assessable", channel: { name: channel.name, spend: channel.spend, refused: result.refused } }
    : result;
}

function assess<Subject extends Channel>(
  channel: Subject,
  standard: StandardOfProof,
  members: Judgement[],
): Assessed<Subject> {
  const { posterior, breakEven, precision, rowShift } = channel;
  const decision: Decision = { ...standard, breakEven };
  const prior = knownPrior(channel);
  const tests = testResultsOf(channel, standard.confidence);
  checkComputable(...tests.flatMap(({ roi, se, probability }) => [roi, se, probability]));
  const unsettled = tests.find(({ conflict }) => conflict && !conflict.latest);
  if (unsettled) refuse({ code: "testsConflict", kind: unsettled.kind });
  const figures = {
    channel,
    probability: probability(posterior, breakEven),
    tipping: {
      direction: tippingPoint(posterior, decision, "direction"),
      spread: tippingPoint(posterior, decision, "spread"),
    },
    ...reportedInterval(posterior),
    contraction: prior && 1 - varianceOf(posterior) / prior.variance,
    priorProbability: prior?.distribution && probability(prior.distribution, breakEven),
    rvToBreakEven: precision && robustnessToBreakEven(posterior.estimate, precision.se, precision.df, breakEven),
    tests,
    afterTests: afterTestsOf(channel, tests),
  };
  const { tipping, low, high, contraction = 0, rvToBreakEven = 0 } = figures;
  checkComputable(tipping.direction, tipping.spread, low, high, contraction, rvToBreakEven, channel.spend ?? 0);
  const findings = findingsOf(figures, standard, members);
  if (rowShift && rowShift >= tipping.direction && !findings.unsupported)
    refuse({ code: "hangsOnFewRows", shift: rowShift, tippingPoint: tipping.direction, rows: channel.shiftRows });
  if (needsItsLevel(channel, tests, standard.confidence)) refuse({ code: "testLevelNeeded" });
  const verdict = verdictOf(findings);
  const count = fewDrawsIn(posterior);
  if (
    count &&
    isFavourable(verdict) &&
    !findings.confirmed &&
    figures.probability <= provenBy(count, standard.confidence)
  )
    refuse({ code: "drawsTooFewToTell", count, enough: ENOUGH_DRAWS });
  return { ...figures, findings, verdict, checkedAgainst: checkedAgainstOf(findings) };
}

function nextUnitLoses(
  { channel: { breakEven }, tests, afterTests: { marginal } }: Pick<Assessed, "channel" | "tests" | "afterTests">,
  confidence: number,
): boolean {
  if (!marginal || clearingTest(tests, "marginal")) return false;
  if (designedTest(tests, "marginal", "loses")) return marginal.posterior.estimate < breakEven;
  return probabilityOfLoss(marginal.posterior, breakEven) > confidence;
}

function findingsOf(
  figures: Omit<Assessed, "findings" | "verdict" | "checkedAgainst">,
  { confidence }: StandardOfProof,
  members: Judgement[],
): Findings {
  const { channel, tipping, contraction, priorProbability, tests } = figures;
  const { benchmark } = channel;
  const memberHas = (finding: keyof Findings): boolean[] =>
    members.map((member) => isAssessed(member) && member.findings[finding]);
  const [confirmed, testFailed] = [confirmingTest(tests) !== undefined, failedTest(tests, "whole") !== undefined];
  const isSoundCheck = benchmark !== undefined && isSound(benchmark);
  const gapOnly = benchmark?.gapIn !== undefined && !benchmark.partial && !isSoundCheck;
  return {
    confirmed,
    unsupported: !(figures.probability > confidence),
    loses: 1 - figures.probability > confidence,
    nextLoses: nextUnitLoses(figures, confidence),
    testFailed,
    overturned: reaches(benchmark, tipping.direction),
    priorDriven:
      (contraction !== undefined && contraction < LEAST_CONTRACTION) || memberHas("priorDriven").includes(true),
    fragile: tipping.direction <= FRAGILE_UP_TO,
    noRoom: tipping.direction === 0,
    benchmarked: isSoundCheck || (benchmark !== undefined && !benchmark.partial && !gapOnly),
    gapOnly,
    checked: confirmed || testFailed || isSoundCheck,
    unbounded: benchmark?.bias === "unbounded",
    mayNotCarry: !isSoundCheck && (benchmark?.mayNotCarry ?? false),
    weakBenchmark: !isSoundCheck && (benchmark?.weak ?? false),
    priorChecked:
      members.length > 0
        ? !memberHas("priorChecked").includes(false)
        : contraction !== undefined || channel.prior === "none",
    priorAloneClears: priorProbability !== undefined && priorProbability > confidence,
    onRevenue: channel.isOnRevenue ?? false,
  };
}
