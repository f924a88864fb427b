import type { Benchmark } from "../../bias/benchmark";
import type { PortfolioMethod } from "../../decisions/portfolio";
import { type Posterior, varianceOf } from "../../bias/posterior";
import type { SkewedCurve } from "../../bias/skewed-curve";
import { type Channel, knownPrior } from "../../study/study";
import { isRefused } from "../../refusal";
import { confounderPhrase } from "../../reporting/decisions/clauses";
import { benchmarkLabel } from "../../reporting/verdict-table";
import { FORMATS } from "../../reporting/number-formats";
import { formula } from "../formulas/compose";
import { type Line, ledgerSheet } from "../layout/ledger";
import type { Content, Sheet } from "../layout/sheet";
import { type Review, type Subject, type UsableSubject, assessedOf, ifUsable, isSummed } from "../review";
import { NO_BENCHMARK } from "../workings/inputs";

const FORMS: Record<Posterior["kind"], string> = { normal: "estimate and sd", draws: "draws", fitted: "fitted curve" };
const SUMS: Record<Exclude<PortfolioMethod, "model">, string> = {
  rows: "draws added row by row",
  normal: "estimates added",
  quantiles: "quantiles added",
};

/** The benchmark that came with the data. For the portfolio that is the model total's own, never the pooled one. */
export function sentBenchmark({ channel, isPortfolio }: Subject, { study: { total } }: Review): Benchmark | undefined {
  if (!isPortfolio) return channel?.benchmark;
  return total && !isRefused(total) ? total.benchmark : undefined;
}

function fact(label: string, title: string, content: (subject: UsableSubject) => Content, explanation?: string): Line {
  return { label, title, explanation, numberFormat: FORMATS.precise, content: ifUsable(content) };
}

function curveLines(labels: string[], posteriorOf: (channel: Channel) => Posterior | undefined): Line[] {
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
export function dataSheet(review: Review): Sheet {
  const { live, standard } = review;
  const ofBenchmark = (pick: (benchmark: Benchmark) => Content) => (subject: Subject) => {
    const benchmark = sentBenchmark(subject, review);
    return benchmark && pick(benchmark);
  };
  const own = (label: string, title: string, pick: (subject: Subject) => Content): Line =>
    fact(label, title, (subject) => (live ? pick(subject) : undefined));

  return ledgerSheet("Data", "What Leeway read from the model's output, and the sender's inputs.", review, {
    "The model's output": modelLines(),
    "The prior": priorLines(),
    "Inputs as sent": [
      fact("sentConfidence", "Confidence", () => standard.confidence),
      fact("sentHeldSpread", "Held spread", () => standard.heldSpread),
      fact("sentBreakEven", "Break-even", ({ channel }) => channel.breakEven),
      fact("sentName", "Benchmark", ofBenchmark(benchmarkLabel)),
      fact(
        "sentBias",
        "Benchmark bias",
        (subject) => sentBenchmark(subject, review)?.bias ?? (subject.isPortfolio ? undefined : NO_BENCHMARK),
      ),
      fact("sentWords", "Benchmark in words", ofBenchmark(confounderPhrase)),
      fact(
        "sentMayNotCarry",
        "May not carry over",
        ofBenchmark(({ mayNotCarry = false }) => mayNotCarry),
        "The regression behind the benchmark found a very different ROI.",
      ),
      fact(
        "sentWeak",
        "Is an easy test",
        ofBenchmark(({ weak = false }) => weak),
        "The measured column is barely related to the channel's budget.",
      ),
    ],
    "Leeway's own results": [
      own("ownProbability", "Probability with no bias", (subject) => assessedOf(subject)?.probability),
      own("ownDirection", "Tips on direction", (subject) => assessedOf(subject)?.tipping.direction),
      own("ownSpread", "Tips on spread", (subject) => assessedOf(subject)?.tipping.spread),
      own("ownVerdict", "Verdict", ({ judgement }) => judgement.verdict),
    ],
  });
}

function modelLines(): Line[] {
  const reported = (pick: (posterior: Posterior) => number) => (subject: UsableSubject) =>
    subject.channel.posterior.kind === "draws" || isSummed(subject) ? undefined : pick(subject.channel.posterior);
  return [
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
      "givenEstimate",
      "Reported ROI",
      reported(({ estimate }) => estimate),
    ),
    fact(
      "givenSd",
      "Standard deviation",
      reported((posterior) => Math.sqrt(varianceOf(posterior))),
    ),
    ...curveLines(["median", "scale", "skew"], ({ posterior }) => posterior),
    {
      ...fact("count", "Draws or quantiles", ({ channel: { posterior } }) =>
        posterior.kind === "normal" ? undefined : posterior.sorted.length,
      ),
      numberFormat: FORMATS.money,
    },
  ];
}

function priorLines(): Line[] {
  return [
    fact("priorForm", "Prior", ({ channel: { prior }, isPortfolio }) => {
      if (prior === undefined) return isPortfolio ? undefined : "not given";
      return prior === "none" ? "none in the model" : prior.distribution ? FORMS[prior.distribution.kind] : "sd only";
    }),
    fact("priorMean", "Prior's ROI", ({ channel }) => knownPrior(channel)?.distribution?.estimate),
    fact("priorVariance", "Prior's variance", ({ channel }) => knownPrior(channel)?.variance),
    fact("priorSd", "Prior's standard deviation", ({ channel }) => {
      const distribution = knownPrior(channel)?.distribution;
      return distribution?.kind === "normal" ? distribution.sd : undefined;
    }),
    ...curveLines(["priorMedian", "priorScale", "priorSkew"], (channel) => knownPrior(channel)?.distribution),
  ];
}
