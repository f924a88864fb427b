import { attempt, orRefuse } from "../../src/refusal";
import { analysed } from "./typed";

const judged = (tests: string | string[], more = {}, choices = {}) =>
  analysed({ tests, ...more }, choices).channels()[0];
const testsIn = (...args: Parameters<typeof judged>) => orRefuse(judged(...args).channel).tests;

test.each([
  ["Test|Platform|Spend (£k)|Inc. rev (£k)|90% CI low|90% CI high / Q3 geo|TV|40|80|63.55146|96.44854", "whole"],
  ["Channel|iROAS|Last-click ROAS|SE / TV|2|3.2|0.25", "whole"],
  ["Channel|Test ROI|Margin of error (95%) / TV|2|0.489991", "whole"],
  ["Channel|Spend|Incremental revenue|Lift %|p / TV|40000|80000|4|0.0000000000000012442", "whole"],
  ["Channel|Spend saved|Revenue lost|SE / TV|40000|80000|10000", "whole"],
  ["Channel|Spend withheld|Lift|SE ($k) / TV|40000|-80000|10", "whole"],
  ["Channel|Budget|Spent|Uplift|Std err|Type / TV|50000|40000|80000|10000|Heavy-up", "marginal"],
  ["Channel|Spend before|Spend after|Lift|SE / TV|100000|60000|-80000|10000", "marginal"],
  ["Channel|Spend before|Spend after|Lift|SE / TV|40000|0|-80000|10000", "whole"],
  ["Channel|Daily budget|Days|Incremental sales|SE / TV|1000|40|80000|10000", "whole"],
  ["Channel|Spesa|Ricavi incrementali|Errore standard / TV|40000|80000|10000", "whole"],
  ["Channel|Spend|Lift (95% CI) / TV|$40k|$80k [$60.40036k, $99.59964k]", "whole"],
  ["Channel|Test ROI|SE|Design / TV|2|0.25|Holdout (spend cut to 0)", "whole"],
  ["Channel|Test ROI|SE|Design / TV|2|0.25|50% spend reduction", "marginal"],
  ["Channel|Test ROI|SE|Design / TV|2|0.25|Spend cut by $100k", "marginal"],
  ["Channel|Test ROI|SE / TV|2|0.25 / TV|2|0.25", "whole"],
  [
    "Channel|Geo|Spend|Lift|SE / TV|North|20000|30000|7000 / TV|South|20000|50000|7000 / TV|UK|40000|80000|10000",
    "whole",
  ],
  ["Channel|Row|Spend|AbsEffect|AbsEffect.sd / TV|Average|40|8|1 / TV|Cumulative|40|80|10", "whole"],
  [["Channel|Test ROI|SE / TV|2|0.25", "Channel|Spend|Lift|SE / TV|40000|80000|10000"], "whole"],
])("%s is one test", (tests, kind) => {
  expect(testsIn(tests)).toMatchObject([{ roi: expect.closeTo(2, 9), se: expect.closeTo(0.25, 2), kind }]);
});

test("tests that agree on different dates are two", () => {
  expect(testsIn("Channel|End date|Test ROI|SE / TV|2025-03-01|2|0.25 / TV|2026-03-01|2|0.25")).toHaveLength(2);
});

test.each([
  ["Channel|Cost|Marketing-driven revenue|SE|Incremental orders / TV|40000|80000|10000|900", "columnUnclear"],
  ["Channel|Net ROI|SE / TV|1|0.3", "wordsLeftOver"],
  ["Channel|Spend|Incremental profit|SE / TV|40000|80000|10000", "wordsLeftOver"],
  ["Channel|Test ROI|SE|Method / TV|2|0.3|Spend doubled in 5 regions", "unknownTestKind"],
  ["Channel|Spend|Lift|SE (%) / TV|40000|80000|0.2", "testErrorInPercent"],
  ["Channel|Spend|Lift|SE / TV|40000|12%|3%", "testIsRelative"],
  ["Channel|Spend|ATT|SE / TV|100|60|10", "testIsAverage"],
  ["Channel|Spend|Lift ($k)|SE / TV|40000|80|40000", "testErrorImplausible"],
])("%s is asked about", (tests, code) => expect(attempt(() => testsIn(tests)).refused?.code).toBe(code));

test("a model of costs takes the conversions, and never the revenue", () => {
  const costs = [{ roi: "Channel|CPA|Low 90%|High 90% / TV|30|24|38" }, { targetCost: 50 }];
  const both = "Channel|Spend|Incremental revenue|SE|Incremental orders|SE / TV|10000|80000|9000|400|40";
  expect([testsIn(both)[0].roi, testsIn(both, ...costs)[0].roi]).toEqual([8, 2]);
  expect(judged("Channel|iROAS|SE / TV|0.06|0.01", ...costs).channel.refused.code).toBe("testInOtherMeasure");
});

test.each([
  ["2|0.6|2.6", "below the model"],
  ["2.8|0.2|3.2", "inconclusive"],
  ["1.9|1.2|4.5", "clears"],
  ["0.5|0.3|4", "inconclusive"],
  ["0.5|-3|0.8", "loses"],
])("the lopsided interval %s is judged by the side that faces the question: %s", (figures, finding) => {
  expect(judged(`Channel|Test ROI|Lower 90%|Upper 90% / TV|${figures}`).tests[0].finding).toBe(finding);
});

test("a test of the immediate effect can clear but not fail, and moves no figure", () => {
  const immediate = (lift) =>
    judged(`channel|liftAbs|spend|confidence|calibration_scope / TV|${lift}|10000|0.9999|immediate`);
  expect([4000, 20_000].map(immediate)).toMatchObject([
    { verdict: "resilient", afterTests: { roi: { weight: 1 } }, channel: { benchmark: undefined } },
    { verdict: "confirmed", afterTests: { roi: { weight: 1 } }, channel: { benchmark: undefined } },
  ]);
});
