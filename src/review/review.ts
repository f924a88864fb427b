import type { Benchmark } from "../bias/benchmark";
import type { Advice } from "../decisions/actions";
import type { Allocation } from "../decisions/allocation";
import type { Comparison } from "../decisions/compare";
import { type MeasuredGap, type TestResult, testResultsOf } from "../decisions/experiments";
import { type Assessed, type Judgement, type Report, type StandardOfProof, isAssessed } from "../decisions/judge";
import type { PlanJudgement } from "../decisions/plan";
import type { PortfolioMethod } from "../decisions/portfolio";
import { hasCode, isRefused } from "../refusal";
import type { Channel, Study } from "../study/study";
import type { RequestedDesign } from "../reporting/geo/kept-design";

/** A gap between the model and tests, which counts against the channels that no test has settled. */
export interface SharedGap extends Omit<MeasuredGap, "channels"> {
  /** The channels that were tested, or empty. */
  name: string;
}

/** What the recipient may see. The workbook is built from this alone, so no sheet can leak what it never saw. */
export interface Disclosure {
  study: Study;
  report: Report;
  gaps: SharedGap[];
  advice?: Advice[];
  /** How much each action is by. */
  amounts?: Allocation;
  plan?: PlanJudgement;
  comparison?: Comparison;
  design?: RequestedDesign;
  /** What the recipient is told was left out. */
  leftOut: ("some channels" | "the spend" | "the lift tests")[];
  source: string;
  comment: string;
}

/** A channel or the portfolio: one row of the Summary, and one column of the Data and the Workings. */
export interface ReviewSubject {
  index: number;
  name: string;
  spend?: number;
  /** Leeway's own result at the sender's inputs. */
  judgement: Judgement;
  /** Absent when no input of the recipient's could make it assessable. */
  channel?: Channel;
  /** The benchmark that came with the data. For the portfolio that is the model total's own, never the pooled one. */
  sentBenchmark?: Benchmark;
  /** Those that count at the sender's inputs, pooled. Their findings depend on the recipient's. */
  tests: TestResult[];
  isPortfolio: boolean;
  method?: PortfolioMethod;
}

export interface UsableSubject extends ReviewSubject {
  channel: Channel;
}

/** Everything that goes into one workbook. */
export interface ReviewContent extends Disclosure {
  standard: StandardOfProof;
  date: string;
  /** False for values only. */
  live: boolean;
  channels: ReviewSubject[];
  portfolio?: ReviewSubject;
  /** The channels, then the portfolio. */
  subjects: ReviewSubject[];
  hasSpend: boolean;
  /** The model gives costs per conversion, not returns. */
  isOfCosts: boolean;
  currency?: string;
}

/** These refusals depend on the confidence or the break-even, which the recipient can change. */
const PASSING_REFUSALS = [
  "meanNotPositive",
  "hangsOnFewRows",
  "testLevelNeeded",
  "testsConflict",
  "drawsTooFewToTell",
] as const;

export function contentOf(disclosure: Disclosure, date: string, live: boolean): ReviewContent {
  const { study, report } = disclosure;
  const channels = report.channels.map((judgement, index): ReviewSubject => {
    const given = study.channels[index];
    const mayBeAssessed =
      isAssessed(judgement) || (live && PASSING_REFUSALS.some((code) => hasCode(judgement.channel.refused, code)));
    const channel = !isRefused(given) && mayBeAssessed ? given : undefined;
    const tests = channel ? testResultsOf(channel, report.standard.confidence) : [];
    const { name, spend } = given;
    return { index, name, spend, judgement, channel, sentBenchmark: channel?.benchmark, tests, isPortfolio: false };
  });
  const portfolio = report.portfolio && portfolioSubject(report.portfolio, study);
  const usable = channels.filter(isUsable);
  return {
    ...disclosure,
    standard: report.standard,
    date,
    live,
    channels,
    portfolio,
    subjects: portfolio ? [...channels, portfolio] : channels,
    hasSpend: channels.some(({ spend }) => spend !== undefined),
    isOfCosts: usable.length > 0 && usable.every(({ channel }) => channel.target !== undefined),
    currency: study.provenance?.currency,
  };
}

function portfolioSubject(judgement: NonNullable<Report["portfolio"]>, { channels, total }: Study): ReviewSubject {
  const { name, spend } = judgement.channel;
  const subject = { index: channels.length, name, spend, judgement, tests: [], isPortfolio: true };
  if (!isAssessed(judgement)) return subject;
  const sentBenchmark = total && !isRefused(total) ? total.benchmark : undefined;
  return { ...subject, channel: judgement.channel, method: judgement.channel.method, sentBenchmark };
}

export function isUsable(subject: ReviewSubject): subject is UsableSubject {
  return subject.channel !== undefined;
}

/** Restricts a line's content to the subjects that can be assessed. */
export function ifUsable<T>(content: (subject: UsableSubject) => T): (subject: ReviewSubject) => T | undefined {
  return (subject) => (isUsable(subject) ? content(subject) : undefined);
}

export function assessedOf({ judgement }: ReviewSubject): Assessed | undefined {
  return isAssessed(judgement) ? judgement : undefined;
}

/** Whether its ROI is worked out from the channels' in the workbook, rather than given. */
export function isSummed({ method }: ReviewSubject): boolean {
  return method !== undefined && method !== "model";
}
