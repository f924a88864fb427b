import { type TestResult, confirmingTest } from "../../decisions/experiments";
import { type Assessed, type Judgement, isAssessed } from "../../decisions/judge";
import { countOf, formatNumber, formatPercent } from "../../format";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable, tabulate } from "../result-table";
import { notesFor } from "../verdict-table";
import { notAssessableSentence } from "./clauses";

/** "2 lift tests" or "A natural experiment". */
export function testLabel({ count, isNatural }: Pick<TestResult, "count" | "isNatural">): string {
  const noun = isNatural ? "natural experiment" : "lift test";
  return count === 1 ? `A ${noun}` : countOf(count, noun);
}

/** What a test found, and what that does to its channel's verdict. */
export function testSentence(test: TestResult, judgement: Assessed): string {
  const { name, breakEven } = judgement.channel;
  const subject = test.kind === "whole" ? name : `a change in ${name}'s spend`;
  const found = `${testLabel(test)} found that ${subject} returns ${formatNumber(test.roi)} ± ${formatNumber(test.se)}, where ${formatNumber(breakEven)} is needed.`;
  const gap =
    test.standing === "below" &&
    test.gap &&
    `The model's ${formatNumber(test.modelRoi ?? 0)} is too high: the test is ${formatPercent(test.gap.value)} below it.`;
  return [found, consequenceOf(test, judgement), gap].filter(Boolean).join(" ");
}

function consequenceOf(test: TestResult, { tests, verdict }: Assessed): string {
  if (test.finding === "inconclusive") return "That is too uncertain to settle anything.";
  if (test.finding === "clears") {
    if (test.isNatural) return "That clears break-even, but only a designed test can confirm a channel.";
    return confirmingTest(tests)
      ? "That confirms that it pays."
      : "That clears break-even, but a test of the whole channel failed.";
  }
  if (test.kind === "marginal")
    return test.finding === "loses"
      ? "So its last unit of spend loses money."
      : "That leaves open whether more spend pays.";
  const found = test.finding === "loses" ? "So it loses money" : "That does not show that it pays";
  return `${found}${verdict === "overturned" ? ", and the model's verdict is overturned" : ""}.`;
}

interface TestRow {
  judgement: Judgement;
  test?: TestResult;
}

/** The result of TESTS, for the channels that have any. Its columns are public. */
export function testsTable(tested: Judgement[], face: Face = "formula"): ResultTable {
  const figure =
    (pick: (test: TestResult) => ResultCell | undefined) =>
    ({ test }: TestRow): ResultCell =>
      test ? (pick(test) ?? NOT_SUPPLIED) : NOT_AVAILABLE;
  return tabulate<TestRow>(
    {
      Channel: ({ judgement }) => judgement.channel.name,
      Kind: figure(({ kind }) => kind),
      Tests: figure(({ count }) => count),
      "Test ROI": figure(({ roi }) => roi),
      "Test SE": figure(({ se }) => se),
      "Model ROI": figure(({ modelRoi }) => modelRoi),
      Gap: figure(({ gap }) => gap?.value),
      Probability: figure(({ probability }) => probability),
      Finding: ({ test, judgement }) => test?.finding ?? judgement.verdict,
      Reading: ({ test, judgement }) =>
        isAssessed(judgement)
          ? [test && testSentence(test, judgement), ...notesFor(judgement, face)].join(" ")
          : notAssessableSentence(judgement.channel.name, say(judgement.channel.refused, { face })),
    },
    tested.flatMap((judgement): TestRow[] =>
      isAssessed(judgement) ? judgement.tests.map((test) => ({ judgement, test })) : [{ judgement }],
    ),
  );
}
