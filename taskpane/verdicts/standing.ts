import { type Judgement, isAssessed } from "../../src/decisions/judge";
import type { Standing } from "./analysis";

/** A channel that was not judged at all is not assessable. */
export function standingOf(judgement: Judgement | undefined): Standing {
  return judgement && isAssessed(judgement)
    ? { verdict: judgement.verdict, checkedAgainst: judgement.checkedAgainst, loses: judgement.findings.loses }
    : { verdict: "not assessable", checkedAgainst: "nothing", loses: false };
}
