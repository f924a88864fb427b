import { byWorthOfTest } from "../../src/decisions/actions";
import { testAdvice } from "../../src/reporting/decisions/actions";
import type { Workings } from "../worker/workings";

export const jobs = {
  ranking: (workings: Workings): string[] =>
    byWorthOfTest(workings.advice()).map(
      (advice) => `${advice.judgement.channel.name}: ${testAdvice(advice, workings.currency())}`,
    ),
};
