import {
  FRAGILE_UP_TO,
  type Findings,
  LEAST_CONTRACTION,
  VERDICT_OTHERWISE,
  VERDICT_RULES,
  type Verdict,
} from "../../decisions/verdict";
import { formatPercent } from "../../format";
import { firstOf, formula, literal } from "../formulas/compose";
import type { Line } from "../layout/ledger";
import { type Review, isUsable } from "../review";
import { type Step, whenAssessed } from "./guards";

export const NOT_ASSESSABLE: Verdict = "not assessable";

/** These stand with the benchmark's lines. */
type BenchmarkFinding = "benchmarked" | "unbounded" | "mayNotCarry" | "weakBenchmark";

/** One TRUE or FALSE for each finding, under the finding's own label, and the verdict that they give. */
export function findingLines({ channels }: Review): Line[] {
  const findings: Record<
    Exclude<
      keyof Findings,
      BenchmarkFinding | "confirmed" | "loses" | "nextLoses" | "testFailed" | "gapOnly" | "checked" | "onRevenue"
    >,
    [title: string, explanation: string, step: Step]
  > = {
    unsupported: [
      "Unsupported",
      "With no bias, the probability is not above the confidence.",
      () => "{probability}<=Confidence",
    ],
    overturned: [
      "Benchmark reaches it",
      "The benchmark bias is at least the tipping point on direction, or is unbounded.",
      () => "IF(ISNUMBER({bias}),{bias}>={direction},{unbounded})",
    ],
    priorDriven: [
      "Rests on the prior",
      `Contraction is under ${formatPercent(LEAST_CONTRACTION)}. For a portfolio, any channel's is.`,
      ({ channel, isPortfolio }) => {
        const own = typeof channel.prior === "object" ? `{contraction}<${LEAST_CONTRACTION}` : "FALSE";
        return isPortfolio ? `OR(${own},COUNTIF({all.priorDriven},TRUE)>0)` : own;
      },
    ],
    fragile: [
      "Thin margin",
      `The tipping point on direction is ${formatPercent(FRAGILE_UP_TO)} or less.`,
      () => `{direction}<=${FRAGILE_UP_TO}`,
    ],
    noRoom: ["No room", "The tipping point on direction is 0.", () => "{direction}=0"],
    priorChecked: [
      "Prior was checked",
      "Contraction is known, or the model has no prior. For a portfolio, in every channel.",
      ({ channel, isPortfolio }) =>
        isPortfolio ? `COUNTIF({all.priorChecked},TRUE)=${channels.length}` : channel.prior ? "TRUE" : "FALSE",
    ],
    priorAloneClears: [
      "Prior alone clears",
      "The prior's own probability is above the confidence.",
      ({ channel: { prior } }) =>
        typeof prior === "object" && prior.distribution ? "{priorProbability}>Confidence" : "FALSE",
    ],
  };
  const verdict = firstOf(
    [
      ["NOT({assessed})", literal(NOT_ASSESSABLE)],
      ...VERDICT_RULES.map(([finding, reached]): [string, string] => [`{${finding}}`, literal(reached)]),
    ],
    literal(VERDICT_OTHERWISE),
  );
  return [
    ...Object.entries(findings).map(([label, [title, explanation, step]]) => ({
      label,
      title,
      explanation,
      content: whenAssessed(step),
    })),
    {
      label: "verdict",
      title: "Verdict",
      explanation: "The first rule on the Method sheet that applies.",
      content: (subject) =>
        isUsable(subject) ? formula(`IFERROR(${verdict},${literal(NOT_ASSESSABLE)})`) : NOT_ASSESSABLE,
    },
  ];
}
