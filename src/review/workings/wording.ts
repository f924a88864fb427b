import type { Benchmark } from "../../bias/benchmark";
import type { Standard } from "../../decisions/judge";
import { tippingPoint } from "../../bias/tipping-point";
import type { Findings } from "../../decisions/verdict";
import { formatProbability } from "../../format";
import { attempt, isRefused } from "../../refusal";
import { type Words, notAssessableSentence, subjectOf } from "../../reporting/decisions/clauses";
import { CLAUSES, sentenceFor } from "../../reporting/sentences";
import { blank, filledIn, firstOf, literal } from "../formulas/compose";
import type { Line } from "../layout/ledger";
import { type Review, type Subject, type UsableSubject, assessedOf } from "../review";
import { whenAssessed } from "./guards";
import { INPUT_PROBLEMS } from "./inputs";
import { say } from "../../reporting/messages/message";

const NO_RESULT =
  "The workbook's formulas found no tipping point at these inputs. Change them slightly, or ask the sender for Leeway's own figure.";
const LONGEST_CELL = 32_000;
const TYPED_BENCHMARK: Benchmark = { name: "a benchmark typed later", k: 1, bias: 0.099 };

// These follow format.ts. They avoid TEXT, whose format codes change with the recipient's language.
const percentWords = (cell: string): string =>
  `ROUND(${cell}*100,IF(OR(${cell}=0,${cell}>=0.1),0,1-INT(LOG10(IF(${cell}=0,1,${cell}*100)))))&"%"`;
const probabilityWords = (cell: string): string =>
  firstOf(
    [
      [`ROUND(${cell}*100,1)=100`, literal(formatProbability(1))],
      [`ROUND(${cell}*100,1)=0`, literal(formatProbability(0))],
    ],
    `FIXED(${cell}*100,1,TRUE)&"%"`,
  );

const FIGURES_IN_WORDS: Record<
  Exclude<keyof Words, "subject" | "confounder" | "influence" | "benchmarkShare" | "testRoi" | "testResult">,
  [title: string, expression: string]
> = {
  probability: ["Probability", probabilityWords("{probability}")],
  confidence: ["Confidence", 'ROUND(Confidence*100,4)&"%"'],
  heldSpread: ["Held spread", percentWords("HeldSpread")],
  tippingPoint: ["Tips on direction", percentWords("{direction}")],
  benchmarkBias: ["Benchmark bias", `IF(ISNUMBER({bias}),${percentWords("{bias}")},"")`],
  priorProbability: ["Prior's own probability", probabilityWords("{priorProbability}")],
};

/** The blanks in the sentences, rounded as the sentences give them. */
export function wordLines(): Line[] {
  return Object.entries(FIGURES_IN_WORDS).map(([word, [title, expression]]) => ({
    label: `${word}Words`,
    title,
    content: whenAssessed((subject) => (word === "priorProbability" && !knowsPrior(subject) ? undefined : expression)),
  }));
}

function knowsPrior({ channel: { prior } }: UsableSubject): boolean {
  return typeof prior === "object" && prior.distribution !== undefined;
}

/** The expression for the sentence that `sentenceFor` would give at the workbook's present inputs. */
export function sentenceExpression(subject: UsableSubject, standard: Standard): string {
  const name = subject.isPortfolio ? subjectOf(subject.judgement) : blank("{name}");
  const figures = Object.fromEntries(Object.keys(FIGURES_IN_WORDS).map((word) => [word, blank(`{${word}Words}`)]));
  const words = { ...figures, subject: name, confounder: blank("{confounder}") } as Words;
  const clauses = CLAUSES.filter(({ when }) => !when.priorAloneClears || knowsPrior(subject)).map(({ when, say }) => {
    const conditions = Object.entries(when).map(([finding, holds]) => (holds ? `{${finding}}` : `NOT({${finding}})`));
    return `IF(AND(${conditions}),${filledIn(` ${say(words)}`)},"")`;
  });
  const reason = firstOf(
    Object.entries(INPUT_PROBLEMS).map(([check, problem]) => [`NOT({${check}})`, literal(problem)]),
    literal(refusalWhenSupported(subject, standard) ?? NO_RESULT),
  );
  return `IF({assessed},MID(${clauses.join("&")},2,${LONGEST_CELL}),${filledIn(notAssessableSentence(name, blank(reason)))})`;
}

/** Why it would be refused if it cleared its break-even, as it does any low enough one. */
function refusalWhenSupported({ channel: { posterior } }: UsableSubject, standard: Standard): string | undefined {
  if (posterior.estimate > 0 || posterior.kind === "normal") return undefined;
  const result = attempt(() => tippingPoint(posterior, { ...standard, breakEven: -Number.MAX_VALUE }, "direction"));
  return isRefused(result) ? say(result.refused) : undefined;
}

/** The sentence as sent, and the longest that the recipient's inputs could turn it into. */
export function sentencesToFit(subject: Subject, { standard, live }: Review): string[] {
  const sent = sentenceFor(subject.judgement, standard);
  const judgement = assessedOf(subject);
  if (!live || !judgement) return [sent];
  const { channel, findings, priorProbability } = judgement;
  const benchmarked = { ...judgement, channel: { ...channel, benchmark: channel.benchmark ?? TYPED_BENCHMARK } };
  const standing = { unsupported: false, overturned: false, unbounded: false, fragile: true, noRoom: false };
  const changes: Partial<Findings>[] = [{ unsupported: true }, { overturned: true }, { noRoom: true }, {}];
  const variants = changes.map((change) => {
    const priorAloneClears = priorProbability !== undefined;
    const changed = { ...findings, ...standing, benchmarked: true, priorAloneClears, ...change };
    return sentenceFor({ ...benchmarked, findings: changed }, standard);
  });
  const problems = Object.values(INPUT_PROBLEMS).map((problem) => notAssessableSentence(subject.name, problem));
  return [sent, ...variants, ...problems];
}
