import { ENOUGH_DRAWS, fewDrawsIn } from "../../bias/draws";
import { tippingPoint } from "../../bias/tipping-point";
import type { StandardOfProof } from "../../decisions/judge";
import { formatProbability } from "../../format";
import { attempt, isRefused } from "../../refusal";
import {
  ALL_OF_THEM,
  TEST_RESULTS,
  type Words,
  notAssessableSentence,
  subjectOf,
} from "../../reporting/decisions/clauses";
import { PLAIN_CLAUSES, plainSentenceFor } from "../../reporting/decisions/plain-sentences";
import { say } from "../../reporting/messages/message";
import { blank, filledIn, firstOf, formula, literal, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import type { Derived } from "../layout/sheet";
import { type ReviewContent, type ReviewSubject, type UsableSubject, assessedOf, isUsable } from "../review";
import { type Step, whenAssessed } from "./guards";
import { INPUT_PROBLEMS } from "./inputs";
import { conflictDoubts, hasUnstatedLevel } from "./tests";

const NO_RESULT = "The formulas found no result at these inputs. Change them slightly, or ask the sender.";
const HANGS_ON_ROWS =
  "At these inputs its result hangs on a few rows of data. Ask the sender to correct or explain them.";
const LONGEST_CELL = 32_000;

// These follow format.ts. They avoid TEXT, whose format codes change with the recipient's language.
const percentWords = (cell: string): string =>
  `ROUND(${cell}*100,IF(OR(${cell}=0,${cell}>=0.1),0,1-INT(LOG10(IF(${cell}=0,1,${cell}*100)))))&"%"`;
const comparedPercentWords = (cell: string): string => {
  const looksEqual = `IF(ISNUMBER({bias}),AND({bias}<>{direction},${percentWords("{bias}")}=${percentWords("{direction}")}),FALSE)`;
  const decimals = "IF(ROUND({bias}*100,1)=ROUND({direction}*100,1),2,1)";
  return `IF(${looksEqual},FIXED(${cell}*100,${decimals},TRUE)&"%",${percentWords(cell)})`;
};
const probabilityWords = (cell: string): string =>
  firstOf(
    [
      [`ROUND(${cell}*100,1)=100`, literal(formatProbability(1))],
      [`ROUND(${cell}*100,1)=0`, literal(formatProbability(0))],
    ],
    `FIXED(${cell}*100,1,TRUE)&"%"`,
  );
const numberWords = (value: string): string =>
  firstOf(
    [
      [`ABS(${value})>=1000`, `FIXED(${value},0)`],
      [`OR(ABS(${value})>=0.1,${value}=0)`, `FIXED(${value},2,TRUE)`],
    ],
    `ROUND(${value},1-INT(LOG10(ABS(${value}))))&""`,
  );

export const CONFIDENCE_WORDS = 'ROUND(Confidence*100,4)&"%"';

function testResultWords({ tests, channel: { target } }: UsableSubject): string | undefined {
  if (tests.length === 0) return undefined;
  const inWords = (kind: "roi" | "cost", found: string, needed: string): string =>
    filledIn(TEST_RESULTS[kind](blank(numberWords(found)), blank(numberWords(needed))));
  const ofCost = firstOf(
    [
      ["{testRoi}<=0", literal(TEST_RESULTS.noConversions)],
      ["{breakEven}=0", literal(TEST_RESULTS.anyConversions)],
    ],
    inWords("cost", "{target}/{testRoi}", "{target}/{breakEven}"),
  );
  return onlyIf("ISNUMBER({testRoi})", target === undefined ? inWords("roi", "{testRoi}", "{breakEven}") : ofCost);
}

/** The blanks of the plain sentences, besides the subject and the benchmark's phrase. */
const FIGURES_IN_WORDS: { [Word in keyof Words]?: [title: string, step: Step] } = {
  probability: ["Probability", () => probabilityWords("{probability}")],
  confidence: ["Confidence", () => CONFIDENCE_WORDS],
  tippingPoint: ["Room for error", () => comparedPercentWords("{direction}")],
  benchmarkShare: [
    "Benchmark's share of sales",
    () =>
      firstOf(
        [
          ["NOT(ISNUMBER({bias}))", onlyIf("{unbounded}", literal(ALL_OF_THEM))],
          ["{bias}>=1", literal(ALL_OF_THEM)],
        ],
        comparedPercentWords("{bias}"),
      ),
  ],
  testResult: ["The deciding test", testResultWords],
};

/** The sentence that `plainSentenceFor` would give at the workbook's present inputs, and the figures in it. */
export function wordLines(review: ReviewContent): LedgerLine[] {
  return [
    ...Object.entries(FIGURES_IN_WORDS).map(([word, [title, step]]) => ({
      label: `${word}Words`,
      title: `${title}, in words`,
      wraps: word === "testResult",
      content: whenAssessed(step),
    })),
    {
      label: "sentence",
      title: "Sentence",
      content: (subject) =>
        isUsable(subject)
          ? formula(sentenceExpression(subject, review))
          : plainSentenceFor(subject.judgement, review.standard, "pane"),
    },
  ];
}

function sentenceExpression(subject: UsableSubject, review: ReviewContent): string {
  const name = subject.isPortfolio ? subjectOf(subject.judgement) : blank("{name}");
  const figures = Object.fromEntries(Object.keys(FIGURES_IN_WORDS).map((word) => [word, blank(`{${word}Words}`)]));
  const words = {
    ...figures,
    subject: name,
    isPortfolio: subject.isPortfolio,
    influence: blank("{influence}"),
  } as Words;
  const possible = PLAIN_CLAUSES.filter(({ when }) => subject.tests.length > 0 || !(when.confirmed || when.testFailed));
  const clauses = possible.map(({ when, say }) => {
    const conditions = Object.entries(when).map(([finding, holds]) => (holds ? `{${finding}}` : `NOT({${finding}})`));
    return `IF(AND(${conditions}),${filledIn(` ${say(words)}`)},"")`;
  });
  const refusal = filledIn(notAssessableSentence(name, blank(reasonExpression(subject, review))));
  return `IF({assessed},MID(${clauses.join("&")},2,${LONGEST_CELL}),${refusal})`;
}

function reasonExpression(subject: UsableSubject, review: ReviewContent): string {
  const { channel, judgement } = subject;
  const cases = Object.entries(INPUT_PROBLEMS).map(([check, problem]): [string, string] => [
    `NOT({${check}})`,
    literal(problem),
  ]);
  if (judgement.verdict === "not assessable") cases.push(["{asSent}", "{sentReason}"]);
  for (const [condition, reason] of conflictDoubts(subject, review)) cases.push([condition, literal(reason)]);
  if (channel.rowShift) cases.push(["{hangsOnRows}", literal(HANGS_ON_ROWS)]);
  if (hasUnstatedLevel(channel))
    cases.push(["{needsLevel}", literal(say({ code: "testLevelNeeded" }, { face: "pane" }))]);
  const count = fewDrawsIn(channel.posterior);
  if (count)
    cases.push([
      "{needsDraws}=TRUE",
      literal(say({ code: "drawsTooFewToTell", count, enough: ENOUGH_DRAWS }, { face: "pane" })),
    ]);
  return firstOf(cases, literal(refusalWhenSupported(subject, review.standard) ?? NO_RESULT));
}

/** Why it would be refused if it cleared its break-even, as it does any low enough one. */
function refusalWhenSupported(
  { channel: { posterior } }: UsableSubject,
  standard: StandardOfProof,
): string | undefined {
  if (posterior.estimate > 0 || posterior.kind === "normal") return undefined;
  const result = attempt(() => tippingPoint(posterior, { ...standard, breakEven: -Number.MAX_VALUE }, "direction"));
  return isRefused(result) ? say(result.refused, { face: "pane" }) : undefined;
}

/** The subject's sentence, with room for it as sent and for the longest that the recipient's inputs could make it. */
export function liveSentence(subject: ReviewSubject, { standard, live }: ReviewContent): Derived {
  const roomFor = [plainSentenceFor(subject.judgement, standard, "pane")];
  const judgement = assessedOf(subject);
  if (live && judgement) {
    const { channel, findings } = judgement;
    const benchmark = channel.benchmark ?? { name: "a factor typed later", k: 1, bias: 0.099 };
    const overturned = { confirmed: false, testFailed: false, unsupported: false, loses: false, overturned: true };
    const changed = {
      ...findings,
      ...overturned,
      noRoom: false,
      nextLoses: judgement.afterTests.marginal !== undefined,
    };
    roomFor.push(
      plainSentenceFor({ ...judgement, channel: { ...channel, benchmark }, findings: changed }, standard, "pane"),
      ...Object.values(INPUT_PROBLEMS).map((problem) => notAssessableSentence(subject.name, problem)),
    );
  }
  return { ...formula("{sentence}"), roomFor };
}
