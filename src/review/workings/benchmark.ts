import { POOLED_BENCHMARK } from "../../decisions/pooled-benchmark";
import { influencePhrase } from "../../reporting/decisions/clauses";
import { EVIDENCE_NAMES } from "../../reporting/decisions/evidence";
import { FORMATS } from "../../reporting/number-formats";
import { blank, filledIn, firstOf, literal, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import type { ReviewContent, UsableSubject } from "../review";
import { type Step, whenFound } from "./guards";
import { UNBOUNDED } from "./inputs";
import { designedPool, failure, ownGap } from "./tests";

const numberFormat = FORMATS.precise;

/** One benchmark that a subject may have, as expressions. */
interface Candidate {
  /** A label whose cell holds its bias, or no number while it does not apply. */
  bias: string;
  phrase: string;
  name: string;
}

/**
 * The strongest of each channel's benchmarks: the one that is typed now, its own tests' gaps and the gaps that it
 * borrows. The portfolio's is pooled from them. This follows `withGaps`, `strongest` and `pooledBenchmark`.
 */
export function benchmarkLines(review: ReviewContent): LedgerLine[] {
  const { channels, gaps } = review;
  const count = (label: string): string => `COUNTIF({all.${label}},TRUE)`;
  const ofChannel = (step: Step): LedgerLine["content"] =>
    whenFound((subject) => (subject.isPortfolio ? undefined : step(subject)));
  const ofStrongest =
    (pick: (candidate: Candidate) => string, otherwise: string): Step =>
    (subject) => {
      const candidates = candidatesOf(subject, review);
      const ifUnbounded =
        subject.isPortfolio && subject.sentBenchmark?.bias !== UNBOUNDED ? candidates.at(-1) : candidates[0];
      return firstOf(
        [
          ["{unbounded}", pick(ifUnbounded as Candidate)],
          ["NOT(ISNUMBER({bias}))", otherwise],
          ...candidates.map((candidate): [string, string] => [
            `IF(ISNUMBER({${candidate.bias}}),{${candidate.bias}}={bias},FALSE)`,
            pick(candidate),
          ]),
        ],
        otherwise,
      );
    };

  return [
    {
      label: "ownGap",
      title: "Gap to its own tests",
      explanation: "The largest among those that are under the model.",
      numberFormat,
      content: ofChannel(ownGap),
    },
    ...gaps.map((_, i): LedgerLine => ({
      label: `borrowed${i}`,
      title: "Gap borrowed from other tests",
      explanation:
        "It counts when it is clearly above 0, or above 0 with any one test under the model. A channel that a planned test has confirmed or failed is spared it.",
      numberFormat,
      content: ofChannel((subject) => {
        const whole = designedPool(subject, "whole");
        return onlyIf(`AND(${gapCounts(i)},NOT({confirmed})${whole ? `,NOT(${failure(whole)})` : ""})`, `{gap${i}}`);
      }),
    })),
    {
      label: "pooledBias",
      title: "The channels' biases, pooled",
      explanation: "Each by its share of what the portfolio returns. Without every spend, the largest.",
      numberFormat,
      content: whenFound(({ isPortfolio }) => {
        const weighed = 'IFERROR(SUMPRODUCT({all.biasInReturn})/ABS({worth}),"unbounded")';
        return isPortfolio ? onlyIf("COUNT({all.bias})>0", `IF({canWeigh},${weighed},MAX({all.bias}))`) : undefined;
      }),
    },
    {
      label: "unbounded",
      title: "Too strong to bound",
      explanation: "For a portfolio, any channel's is.",
      content: whenFound(({ isPortfolio, sentBenchmark }) =>
        isPortfolio
          ? sentBenchmark?.bias === UNBOUNDED || `OR(${count("unbounded")}>0,{pooledBias}="${UNBOUNDED}")`
          : `LOWER(TRIM({biasInput}))="${UNBOUNDED}"`,
      ),
    },
    {
      label: "bias",
      title: "Benchmark bias",
      explanation: "The largest of these and the one on the Inputs sheet, as a fraction of the ROI.",
      numberFormat,
      content: whenFound((subject) => {
        const cells = candidatesOf(subject, review).map(({ bias }) => `{${bias}}`);
        return onlyIf(`AND(NOT({unbounded}),COUNT(${cells})>0)`, `MAX(${cells})`);
      }),
    },
    {
      label: "biasInReturn",
      title: "Its part of the portfolio's bias",
      numberFormat,
      content: ofChannel(() =>
        review.portfolio?.channel ? "IF(ISNUMBER({bias}),{bias}*{size}*{worthWeight},0)" : undefined,
      ),
    },
    {
      label: "sound",
      title: "Has a sound benchmark",
      explanation:
        "A gap never is one. A doubt about the sender's stays until both its name and its bias are replaced. A portfolio needs every channel's.",
      content: whenFound(({ isPortfolio, sentBenchmark }) => {
        if (isPortfolio) return `OR(${sentBenchmark ? "{sentSound}" : "FALSE"},${count("sound")}=${channels.length})`;
        const isTyped = "OR(ISNUMBER({biasInput}),{unbounded})";
        const isReplaced = "AND(NOT(EXACT({nameInput},{sentName})),{biasInput}<>{sentBias})";
        return sentBenchmark ? `AND(${isTyped},OR({sentSound},${isReplaced}))` : isTyped;
      }),
    },
    {
      label: "influence",
      title: "In words",
      wraps: true,
      content: whenFound(ofStrongest(({ phrase }) => phrase, '""')),
    },
    {
      label: "benchmarkName",
      title: "In short",
      content: whenFound(ofStrongest(({ name }) => name, literal(EVIDENCE_NAMES.nothing))),
    },
  ];
}

/** This follows `borrowedGaps`. */
export function gapCounts(i: number): string {
  const z = "NORMSINV(Confidence)";
  return `OR({gap${i}}>${z}*{gapSe${i}},AND({gap${i}}>0,{gapExcess${i}}>${z}))`;
}

/** In the order in which the first of equals wins. */
function candidatesOf(subject: UsableSubject, { gaps }: ReviewContent): Candidate[] {
  const sent = { phrase: "{sentPhrase}", name: "{sentShortName}" };
  if (subject.isPortfolio) {
    const phrase = literal(influencePhrase({ name: POOLED_BENCHMARK, k: 1 }));
    const pooled = { bias: "pooledBias", phrase, name: literal(EVIDENCE_NAMES.pooled) };
    return subject.sentBenchmark ? [{ bias: "sentBias", ...sent }, pooled] : [pooled];
  }
  const typed = (ifSent: string, ifUnnamed: string, ifNamed: string): string => {
    const named = `IF(TRIM({nameInput})="",${literal(ifUnnamed)},${filledIn(ifNamed)})`;
    return subject.sentBenchmark ? `IF(EXACT({nameInput},{sentName}),${ifSent},${named})` : named;
  };
  const phraseFor = (name: string): string => influencePhrase({ name, k: 1 });
  const own = {
    bias: "ownGap",
    phrase: literal(influencePhrase({ name: "", k: 1, gapIn: "own test" })),
    name: literal(EVIDENCE_NAMES.ownTest),
  };
  return [
    {
      bias: "biasInput",
      phrase: typed(sent.phrase, phraseFor(""), phraseFor(blank("{nameInput}"))),
      name: typed(sent.name, EVIDENCE_NAMES.unnamed, blank('{nameInput}&""')),
    },
    ...(ownGap(subject) ? [own] : []),
    ...gaps.map((_, i) => ({
      bias: `borrowed${i}`,
      phrase: `{gapPhrase${i}}`,
      name: literal(EVIDENCE_NAMES.otherTests),
    })),
  ];
}
