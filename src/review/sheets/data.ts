import { type Benchmark, isSound } from "../../bias/benchmark";
import { type Measurement, pool as pooled } from "../../bias/pooling";
import { type Posterior, varianceOf } from "../../bias/posterior";
import type { SkewedCurve } from "../../bias/skewed-curve";
import { type TestResult, modelFigure, testResultsOf } from "../../decisions/experiments";
import type { PortfolioMethod } from "../../decisions/portfolio";
import { influencePhrase } from "../../reporting/decisions/clauses";
import { evidenceName } from "../../reporting/decisions/evidence";
import { say } from "../../reporting/messages/message";
import { FORMATS } from "../../reporting/number-formats";
import { benchmarkLabel } from "../../reporting/verdict-table";
import { type Channel, knownPrior } from "../../study/study";
import { formula } from "../formulas/compose";
import { type LedgerLine, ledgerSheet } from "../layout/ledger";
import type { Content, ReviewSheet } from "../layout/sheet";
import { type ReviewContent, type ReviewSubject, type UsableSubject, assessedOf, ifUsable, isSummed } from "../review";
import { type SideDistribution, sideDistribution } from "../workings/curves";
import { NO_BENCHMARK, breakEvenAsTyped } from "../workings/inputs";
import { TEST_POOLS, hasUnstatedLevel, resultIn } from "../workings/tests";

const FORMS: Record<Posterior["kind"], string> = { normal: "estimate and sd", draws: "draws", fitted: "fitted curve" };
const SUMS: Record<Exclude<PortfolioMethod, "model">, string> = {
  rows: "draws added row by row",
  normal: "estimates added",
  quantiles: "quantiles added",
};

function fact(
  label: string,
  title: string,
  content: (subject: UsableSubject) => Content,
  explanation?: string,
): LedgerLine {
  return { label, title, explanation, numberFormat: FORMATS.precise, content: ifUsable(content) };
}

function curveLines(labels: string[], posteriorOf: (channel: Channel) => Posterior | undefined): LedgerLine[] {
  const parameters: (keyof SkewedCurve)[] = ["median", "scale", "skew"];
  return parameters.map((parameter, i) =>
    fact(
      labels[i],
      `Fitted curve's ${parameter}`,
      ({ channel }) => {
        const posterior = posteriorOf(channel);
        return posterior?.kind === "fitted" ? posterior.curve[parameter] : undefined;
      },
      i === 0 ? "The Method sheet gives the curve's formula." : undefined,
    ),
  );
}

/** The facts that the workings start from. */
export function dataSheet(review: ReviewContent): ReviewSheet {
  const { live, standard } = review;
  const ofBenchmark = (label: string, title: string, pick: (benchmark: Benchmark) => Content): LedgerLine =>
    fact(label, title, ({ sentBenchmark }) => sentBenchmark && pick(sentBenchmark));
  const own = (label: string, title: string, pick: (subject: ReviewSubject) => Content): LedgerLine =>
    fact(label, title, (subject) => (live ? pick(subject) : undefined));

  return ledgerSheet("Data", "What Leeway read from the model's output, and the sender's inputs.", review, {
    "The model's output": modelLines(),
    "The marginal ROI": [
      ...sideLines("next", "Marginal ROI"),
      fact("nextError", "Its error, for tests to scale", ({ channel: { marginal }, tests }) =>
        marginal && tests.length > 0 ? Math.sqrt(varianceOf(marginal)) : undefined,
      ),
    ],
    "The prior": priorLines(),
    "Lift tests": [...testLines(review), ...gapLines(review)],
    "Inputs as sent": [
      fact("sentConfidence", "Confidence", () => standard.confidence),
      fact("sentHeldSpread", "Held spread", () => standard.heldSpread),
      fact("sentBreakEven", "Break-even", ({ channel, isPortfolio }) =>
        isPortfolio ? undefined : breakEvenAsTyped(channel, review),
      ),
      ofBenchmark("sentName", "Benchmark", benchmarkLabel),
      fact(
        "sentBias",
        "Benchmark bias",
        ({ sentBenchmark, isPortfolio }) => sentBenchmark?.bias ?? (isPortfolio ? undefined : NO_BENCHMARK),
      ),
      ofBenchmark("sentPhrase", "Benchmark in words", influencePhrase),
      ofBenchmark("sentShortName", "Benchmark in short", evidenceName),
      {
        ...ofBenchmark("sentSound", "Benchmark is sound", isSound),
        explanation:
          "It is not if it is barely related to spend, or if the regression behind it found a very different ROI.",
      },
    ],
    "Leeway's own results": [
      own("ownProbability", "Probability with no bias", (subject) => assessedOf(subject)?.probability),
      own("ownDirection", "Tips on direction", (subject) => assessedOf(subject)?.tipping.direction),
      own("ownSpread", "Tips on spread", (subject) => assessedOf(subject)?.tipping.spread),
      own("ownVerdict", "Verdict", ({ judgement }) => judgement.verdict),
      own("sentReason", "Why it has none", ({ judgement }) =>
        judgement.verdict === "not assessable" ? say(judgement.channel.refused, { face: "pane" }) : undefined,
      ),
    ],
  });
}

function modelLines(): LedgerLine[] {
  const reported = (label: string, title: string, pick: (posterior: Posterior) => number): LedgerLine =>
    fact(label, title, (subject) =>
      subject.channel.posterior.kind === "draws" || isSummed(subject) ? undefined : pick(subject.channel.posterior),
    );
  return [
    { label: "name", title: "Name", content: ({ name }) => name },
    {
      label: "form",
      title: "Read as",
      content: ({ channel, method }) =>
        !channel ? "not usable" : method && method !== "model" ? SUMS[method] : FORMS[channel.posterior.kind],
    },
    {
      label: "spend",
      title: "Spend",
      numberFormat: FORMATS.money,
      content: (subject) => (isSummed(subject) ? formula("SUM({all.spend})") : subject.spend),
    },
    fact("target", "Target cost per acquisition", ({ channel }) => channel.target, "The ROI is this over the cost."),
    fact(
      "rowShift",
      "Row shift",
      ({ channel }) => channel.rowShift,
      "How far the ROI falls without a few rows of data.",
    ),
    reported("givenEstimate", "Reported ROI", ({ estimate }) => estimate),
    reported("givenSd", "Standard deviation", (posterior) => Math.sqrt(varianceOf(posterior))),
    ...curveLines(["median", "scale", "skew"], ({ posterior }) => posterior),
    {
      ...fact("count", "Draws or quantiles", ({ channel: { posterior } }) =>
        posterior.kind === "normal" ? undefined : posterior.sorted.length,
      ),
      numberFormat: FORMATS.money,
    },
  ];
}

function priorLines(): LedgerLine[] {
  return [
    fact("priorForm", "Prior", ({ channel: { prior }, isPortfolio }) => {
      if (prior === undefined) return isPortfolio ? undefined : "not given";
      return prior === "none" ? "none in the model" : prior.distribution ? FORMS[prior.distribution.kind] : "sd only";
    }),
    fact("priorVariance", "Prior's variance", ({ channel }) => knownPrior(channel)?.variance),
    ...sideLines("prior", "Prior's ROI"),
  ];
}

function sideLines(side: SideDistribution, title: string): LedgerLine[] {
  return [
    fact(`${side}Mean`, title, ({ channel }) => sideDistribution(channel, side)?.estimate),
    fact(`${side}Sd`, "Its standard deviation", ({ channel }) => {
      const distribution = sideDistribution(channel, side);
      return distribution?.kind === "normal" ? distribution.sd : undefined;
    }),
    ...curveLines([`${side}Median`, `${side}Scale`, `${side}Skew`], (channel) => sideDistribution(channel, side)),
  ];
}

/** Each pool of tests stands here as one. Where its tests conflict, that is the latest. */
function testLines({ standard }: ReviewContent): LedgerLine[] {
  const tightest = (channel: Channel): TestResult[] => {
    const stated = hasUnstatedLevel(channel) ? (channel.tests ?? []) : [];
    const tests = stated.map((test) => ({ ...test, se: test.tightestSe ?? test.se }));
    return testResultsOf({ ...channel, tests }, standard.confidence);
  };
  return TEST_POOLS.flatMap((pool) => {
    const { label, title, kind } = pool;
    const modelOf = ({ tests, channel }: UsableSubject): Posterior | undefined =>
      resultIn(tests, pool) && modelFigure(channel, kind);
    const ofAll = ({ tests }: UsableSubject): Measurement | undefined => {
      const conflict = resultIn(tests, pool)?.conflict;
      return conflict?.latest && pooled(conflict.all.map(({ roi, se }) => ({ value: roi, se })));
    };
    const counted = ({ tests }: UsableSubject): TestResult | undefined => resultIn(tests, pool);
    const tight = ({ channel }: UsableSubject): TestResult | undefined => resultIn(tightest(channel), pool);
    const inConflict = "They conflict, so the latest counts.";
    const atTightest = "If an interval with no stated level were at the highest in use.";
    return [
      fact(`${label}.roi`, `${title}: ROI`, (subject) => counted(subject)?.roi, "Several are pooled into one."),
      fact(`${label}.se`, "Its standard error", (subject) => counted(subject)?.se),
      fact(`${label}.all.roi`, "ROI with the earlier tests", (subject) => ofAll(subject)?.value, inConflict),
      fact(`${label}.all.se`, "Its standard error", (subject) => ofAll(subject)?.se),
      fact(`${label}.tight.roi`, "Its ROI, at its tightest", (subject) => tight(subject)?.roi, atTightest),
      fact(`${label}.tight.se`, "Its error, at its tightest", (subject) => tight(subject)?.se),
      fact(`${label}.model`, "The model's figure", (subject) => modelOf(subject)?.estimate),
      fact(`${label}.modelSd`, "The model's sd", (subject) => {
        const model = modelOf(subject);
        return model && Math.sqrt(varianceOf(model));
      }),
    ];
  });
}

function gapLines({ gaps }: ReviewContent): LedgerLine[] {
  const shared = (label: string, title: string, content: Content, explanation?: string): LedgerLine =>
    fact(label, title, ({ isPortfolio }) => (isPortfolio ? undefined : content), explanation);
  return gaps.flatMap(({ value, se, mostExcess, name }, i) => [
    shared(`gap${i}`, "Gap over other tests", value, "How far the model is above them, as a share of its ROI."),
    shared(`gapSe${i}`, "Its standard error", se),
    shared(
      `gapExcess${i}`,
      "Its furthest test",
      mostExcess,
      "How far the model is above that test, in their joint errors.",
    ),
    shared(`gapPhrase${i}`, "In words", influencePhrase({ name, k: 1, gapIn: "other tests" })),
  ]);
}
