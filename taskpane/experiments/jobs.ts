import { placeboSpread } from "../../src/bias/measured";
import { isAssessed } from "../../src/decisions/judge";
import { formatLevel } from "../../src/format";
import { type Grid, tableOf } from "../../src/reading/cells";
import { readList } from "../../src/reading/short-lists";
import { readTests } from "../../src/reading/tests/read-tests";
import { orRefuse } from "../../src/refusal";
import { testAdvice } from "../../src/reporting/decisions/actions";
import { testedLines } from "../../src/reporting/decisions/after-tests";
import { type TestsBesideModel, testSentence, testsBesideModel } from "../../src/reporting/decisions/lift-tests";
import { testsToRun } from "../../src/reporting/decisions/requests";
import { inWords } from "../in-words";
import type { Workings } from "../worker/workings";
import { checkEvent, naturalExperiments, shocksSheet, spendOf } from "./natural-jobs";

export interface TestedChannel {
  name: string;
  /** What its lift tests found, or why they could not be used. */
  sentences: string[];
  /** The model's figure, the test's and the one after tests. */
  figures: string[];
}

export interface TestToRun {
  name: string;
  worth?: number;
  advice: string;
}

export const jobs = {
  findings({ analysis }: Workings): TestedChannel[] {
    const { tested = [] } = analysis.study();
    return analysis.channels().flatMap((judgement) => {
      const { channel } = judgement;
      // The natural experiments that were given a cause in the pane have their own place.
      const stated = tested.filter((test) => test.channel === channel.name && test.source !== "weekly");
      if (stated.length === 0) return [];
      const listsNatural = stated.some(({ isNatural }) => isNatural);
      const sentences = isAssessed(judgement)
        ? judgement.tests
            .filter(({ isNatural }) => listsNatural || !isNatural)
            .map((test) => testSentence(test, judgement))
        : [inWords(judgement.channel.refused)];
      return { name: channel.name, sentences, figures: isAssessed(judgement) ? testedLines(judgement) : [] };
    });
  },
  besideModel(workings: Workings, name: string): TestsBesideModel[] {
    const judgement = workings.assessed(name);
    return judgement ? testsBesideModel(judgement, workings.analysis.standard.confidence) : [];
  },
  toRun: ({ analysis }: Workings): TestToRun[] =>
    testsToRun(analysis.advice()).map((advice) => ({
      name: advice.judgement.channel.name,
      worth: advice.test?.worth,
      advice: testAdvice(advice, analysis.currency()),
    })),
  /** The standard error that a typed range stands for, read as a table's would be. */
  errorOfRange(_: Workings, { value, low, high, level }: Record<"value" | "low" | "high" | "level", number>): number {
    const headers = ["Channel", "Test ROI", `Lower ${formatLevel(level)}`, `Upper ${formatLevel(level)}`];
    return orRefuse(readTests(tableOf([headers, ["Typed", value, low, high]]))[0].test).se;
  },
  placebos(_: Workings, { rows, se, roi }: { rows: Grid; se: number; roi: number }): { spread: number; count: number } {
    const placebos = readList(tableOf(rows), "placebos");
    return { spread: placeboSpread(placebos, se) / roi, count: placebos.length };
  },
  natural: naturalExperiments,
  checkEvent,
  spend: spendOf,
  sheet: shocksSheet,
};
