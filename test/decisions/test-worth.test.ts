import { type Assessed, judge } from "../../src/decisions/judge";
import { testWorthOf } from "../../src/decisions/test-worth";
import { findingMeaning } from "../../src/reporting/decisions/evidence";
import { STANDARD, lift, normal } from "../review/studies";

test("a test without carryover that settles nothing leaves a proper test worth as much", () => {
  const judged = (tests) => judge(normal("TV", 1.3, 0.4, { spend: 200_000, tests }), STANDARD) as Assessed;
  const immediate = judged([lift(0.4, 0.05, { isImmediate: true })]);
  expect(testWorthOf(immediate)).toEqual(testWorthOf(judged([])));
  expect(findingMeaning(immediate.tests[0].finding, immediate.tests[0])).toContain("carryover");
});
