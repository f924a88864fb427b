import { adviceFor } from "../../src/decisions/actions";
import { judgeStudy } from "../../src/decisions/judge";
import { formatPercent } from "../../src/format";
import { testAdvice } from "../../src/reporting/decisions/actions";
import { contentOf } from "../../src/review/review";
import { requestsSheet } from "../../src/review/sheets/requests";
import { SentResults } from "../../src/review/sheets/sent-results";
import { withhold } from "../../src/review/withhold";
import type { Study } from "../../src/study/study";
import { STANDARD, lift, normal, optionsFor, studyOf } from "./studies";

function requestsOf(study: Study) {
  const review = contentOf(withhold(study, STANDARD, optionsFor(study)), "2026-10-05", false);
  return requestsSheet(review, new SentResults(review))
    .rows.flat()
    .map(({ value }) => value);
}

test("a test of a cost must be as precise on the Requests sheet as in its channel's reason", () => {
  const study = studyOf([normal("Search", 2, 0.3, { target: 40, spend: 400_000, tests: [lift(0.9, 0.4)] })]);
  const precision = requestsOf(study).findLast((value) => typeof value === "number") as number;
  expect(testAdvice(adviceFor(judgeStudy(study, STANDARD))[0])).toContain(`±${formatPercent(precision)} `);
});

test("a test with no worth in money is not blamed on a spend that was given", () => {
  const study = studyOf([normal("Search", 0.2, 0.3, { breakEven: 0, spend: 400_000 })]);
  expect(requestsOf(study).join()).toContain("Without a break-even");
});
