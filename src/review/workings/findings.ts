import {
  FRAGILE_UP_TO,
  type Findings,
  LEAST_CONTRACTION,
  VERDICT_OTHERWISE,
  VERDICT_RULES,
  type Verdict,
} from "../../decisions/verdict";
import { formatPercent } from "../../format";
import { EVIDENCE_NAMES } from "../../reporting/decisions/evidence";
import { FORMATS } from "../../reporting/number-formats";
import { anyOf, firstOf, formula, literal, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { type UsableSubject, isUsable } from "../review";
import { hasNext } from "./after-tests";
import { type Step, whenAssessed } from "./guards";
import { designedPool, finds } from "./tests";

export const NOT_ASSESSABLE: Verdict = "not assessable";

/** Those that the verdict and its plain sentence use. `confirmed` and `testFailed` stand with the tests. */
const FINDINGS: { [Finding in keyof Findings]?: [title: string, explanation: string, step: Step] } = {
  unsupported: [
    "Unsupported",
    "With no bias, the probability is not above the confidence.",
    () => "{probability}<=Confidence",
  ],
  loses: [
    "Loses money",
    "The probability of the opposite is above the confidence.",
    () => "1-{probability}>Confidence",
  ],
  nextLoses: [
    "Extra spend loses money",
    "After tests, the marginal ROI is under break-even: clearly, or as a planned test of it found. None clears.",
    (subject) => {
      if (!hasNext(subject)) return "FALSE";
      const pool = designedPool(subject, "marginal");
      const cases: [string, string][] = pool
        ? [
            [`OR(NOT(ISNUMBER({afterNext})),${finds(pool, "clears")})`, "FALSE"],
            [finds(pool, "loses"), "{afterNext}<{breakEven}"],
          ]
        : [];
      return firstOf(cases, "1-{afterNextProbability}>Confidence");
    },
  ],
  overturned: [
    "Benchmark reaches it",
    "The benchmark bias is at least the tipping point on direction, or is unbounded.",
    () => "IF(ISNUMBER({bias}),{bias}>={direction},{unbounded})",
  ],
  priorDriven: [
    "Rests on the prior",
    `Contraction is under ${formatPercent(LEAST_CONTRACTION)}. For a portfolio, any channel's is.`,
    ({ channel, isPortfolio }) =>
      anyOf([
        ...(typeof channel.prior === "object" ? [`{contraction}<${LEAST_CONTRACTION}`] : []),
        ...(isPortfolio ? ["COUNTIF({all.priorDriven},TRUE)>0"] : []),
      ]),
  ],
  fragile: [
    "Little room",
    `The tipping point on direction is ${formatPercent(FRAGILE_UP_TO)} or less.`,
    () => `{direction}<=${FRAGILE_UP_TO}`,
  ],
  noRoom: ["No room", "The tipping point on direction is 0.", () => "{direction}=0"],
  checked: [
    "Was checked",
    "A test confirmed it or failed it, or it has a sound benchmark.",
    () => "OR({confirmed},{testFailed},{sound})",
  ],
};

/** The findings that leave a supported verdict unfavourable, as conditions that do not wait for it to be assessed. */
export function loweringFindings(subject: UsableSubject): string[] {
  return [FINDINGS.overturned, FINDINGS.priorDriven].map((finding) => String(finding?.[2](subject)));
}

/** One TRUE or FALSE for each finding, under the finding's own label, and the verdict that they give. */
export function findingLines(): LedgerLine[] {
  const verdict = firstOf(
    [
      ["NOT({assessed})", literal(NOT_ASSESSABLE)],
      ...VERDICT_RULES.map(([finding, reached]): [string, string] => [`{${finding}}`, literal(reached)]),
    ],
    literal(VERDICT_OTHERWISE),
  );
  return [
    ...Object.entries(FINDINGS).map(([label, [title, explanation, step]]) => ({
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
    ...evidenceLines(),
  ];
}

/** This follows `evidenceOf`. */
function evidenceLines(): LedgerLine[] {
  const isSettled = "OR({confirmed},{testFailed})";
  const counts = "OR({checked},AND({overturned},NOT({unsupported})))";
  const shareOf = (cell: string): string => onlyIf(`ISNUMBER(${cell})`, `MIN(1,MAX(0,${cell}))`);
  return [
    {
      label: "against",
      title: "Checked against",
      explanation: "A benchmark that is not sound is named only when it overturns.",
      content: whenAssessed(() =>
        firstOf(
          [
            [isSettled, literal(EVIDENCE_NAMES.ownTest)],
            [counts, "{benchmarkName}"],
          ],
          literal(EVIDENCE_NAMES.nothing),
        ),
      ),
    },
    {
      label: "error",
      title: "Error that the check suggests",
      explanation: "The deciding test's gap, or the benchmark bias, held between 0 and 100%.",
      numberFormat: FORMATS.precise,
      content: whenAssessed(({ tests }) => {
        const ofBenchmark = onlyIf(counts, `IF({unbounded},1,${shareOf("{bias}")})`);
        return tests.length > 0 ? `IF(${isSettled},${shareOf("{testGap}")},${ofBenchmark})` : ofBenchmark;
      }),
    },
  ];
}
