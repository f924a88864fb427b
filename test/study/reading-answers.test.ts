import { Analysis } from "../../src/analysis/analysis";
import { choicesFrom, optionsFrom } from "../../src/library/option-choices";
import { attempt, isRefused, orRefuse } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { changeFor } from "../../src/study/answers";
import { CHOICES, withChange } from "../../src/study/choices";
import { analysed } from "../reading/typed";
import * as v from "valibot";

const change = (analysis) => analysis.plan().moves[0].change;
const first = (analysis) => orRefuse(analysis.channels()[0].channel);
const tested = (analysis) =>
  first(analysis)
    .tests.map(({ roi, se, kind }) => `${+roi.toFixed(3)} ${+se.toFixed(3)} ${kind}`)
    .join();
const marginal = (analysis) =>
  first(analysis).marginal?.estimate ?? orRefuse({ refused: first(analysis).unreadMarginal });
const spend = (analysis) => first(analysis).spend ?? orRefuse(analysis.study().total);
const ROBYN =
  "rn|solID|total_spend|roi_total|boot_mean|ci_low|ci_up / TV|1_1_1|500|2.4|2.4|2.2|2.6 / TV|2_2_2|500|2|2|1.8|2.2";
const BENCHMARKS = "Channel|Benchmark|Bias|Bias (ROI)|ROI|OLS SE / TV|Price|0.2|600|3000|200";

// The tables, what is looked at, the doubt, the answer or the figure that is given, and what is then found.
test.each([
  [{ plan: "Channel|Change (tuhatta) / TV|-100" }, change, "wordsLeftOver", "inThousands", -1e5],
  [{ plan: "Channel|Muutos / TV|-100000" }, change, "columnUnclear", "holds", -1e5],
  [{ plan: "Channel|Change / TV|-100" }, change, "planTooSmall", "inThousands", -1e5],
  [{ plan: "Channel|Change / TV|-0.1" }, change, "planTooSmall", "arePercent", -1e5],
  [{ plan: "Channel|Change / TV|-100" }, change, "planTooSmall", "asTyped", -100],
  [{ plan: "Channel|Current ($k)|New / TV|1000|900" }, change, "planTooSmall", "inThousands", -1e5],
  [{ plan: "Channel|Change % / TV|-1" }, change, "planPercentAmbiguous", "onePercent", -1e4],
  [{ plan: "Channel|Direction|Change / TV|Ned|100000" }, change, "directionUnclear", "cut", -1e5],
  [{ plan: "Channel|Q4 spend|Q1 spend / TV|1000000|900000" }, change, "planSidesUnclear", "isCurrent", -1e5],
  [{ plan: "Channel|Spend|Plan A|Plan B / TV|1000000|900000|800000" }, change, "planColumnTwice", "use", -1e5],
  [{ plan: "Channel|Change per week / TV|-10000" }, change, "periodsNeeded", 10, -1e5],
  [
    { plan: "Channel|Current|Planned / TV||900000 / Search|800000|800000" },
    change,
    "currentSpendEmpty",
    "modelSpend",
    -1e5,
  ],
  [
    { plan: "Channel|Change|Revenue change / TV|-100000|-0.075" },
    change,
    "planReturnImplausible",
    "withoutOutcomes",
    -1e5,
  ],
  [
    { roi: "Channel|ROI|SD|Spend (€) / TV|3|0.3|1000000", plan: "Channel|Change / TV|-$200k" },
    change,
    "twoCurrencies",
    0.5,
    -1e5,
  ],
  [{ tests: "Channel|Test ROI|SE / TV|200|25" }, tested, "testImplausible", "points", "2 0.25 whole"],
  [{ tests: "Channel|Test ROI|SE / TV|40|5" }, tested, "testImplausible", "areRight", "40 5 whole"],
  [{ tests: "Channel|Spend|Lift|SE / TV|40|80000|10000" }, tested, "testImplausible", "inThousands", "2 0.25 whole"],
  [{ tests: "Channel|Spend|Lift|SE / TV|40000|80|10" }, tested, "testImplausible", "inThousands", "2 0.25 whole"],
  [
    { tests: "Channel|Spend|Lift|SE / TV|40000|80000|10" },
    tested,
    "testErrorImplausible",
    "inThousands",
    "2 0.25 whole",
  ],
  [
    { tests: "Channel|Spend (USD)|Lift (SEK)|SE / TV|40000|800000|100000" },
    tested,
    "twoCurrencies",
    0.1,
    "2 0.25 whole",
  ],
  [
    { tests: "Channel|Design|Spend|Lift|SE / TV|go dark|40000|-80000|10000" },
    tested,
    "testSignUnclear",
    "gain",
    "2 0.25 whole",
  ],
  [
    { tests: "Channel|Design|Spend|Lift|SE / TV|go dark|40000|-80000|10000" },
    tested,
    "testSignUnclear",
    "loss",
    "-2 0.25 whole",
  ],
  [{ tests: "Channel|Kind|Test ROI|SE / TV|Lisäys|2|0.25" }, tested, "unknownTestKind", "marginal", "2 0.25 marginal"],
  [{ tests: "Channel|iROAS|Shopify ROAS|SE / TV|2|3.2|0.25" }, tested, "testColumnTwice", "use", "2 0.25 whole"],
  [
    { tests: "Channel|Control spend|Test spend|Lift|SE / TV|60000|40000|80000|10000" },
    tested,
    "testSpendUnclear",
    "holds",
    "2 0.25 marginal",
  ],
  [
    { tests: "Channel|Region|Test ROI|SE / TV|North|2|0.25 / TV|Overall|2.4|0.2" },
    tested,
    "testMayBeTotal",
    "leaveOutRow",
    "2 0.25 whole",
  ],
  [{ tests: "Channel|Test ROI|Low|High / TV|1.5|0.9|2.1" }, tested, "testLevelNeeded", "level", "1.5 0.468 whole"],
  [{ roi: "Channel|ROI|SD|Rajatuotto / TV|3|0.3|2.5" }, marginal, "mayBeMarginal", "use", 2.5],
  [{ roi: "Channel|ROI|SD|Marginal ROI / TV|3|0.3|150" }, marginal, "marginalImplausible", "points", 1.5],
  [{ roi: "Channel|ROI|SD|Kulut / TV|3|0.3|900 / Search|2|0.3|700" }, spend, "mayBeSpend", "use", 900],
  [
    { roi: "Channel|ROI|SD / TV|3|0.3 / Search|2|0.3", details: "Channel|Weekly spend / TV|90 / Search|70" },
    spend,
    "periodsNeeded",
    10,
    900,
  ],
  [
    { roi: "Channel|Spend|Revenue|SD / TV|500|1800|90 / TV|1000|3000|150 / TV|1500|3800|190" },
    spend,
    "curveWithoutCurrent",
    1000,
    1000,
  ],
  [
    { details: BENCHMARKS },
    (analysis) => +first(analysis).benchmark.bias.toFixed(9),
    "regressionInOtherUnits",
    "perThousand",
    0.2,
  ],
])("%j", (tables, look, code, reply, found) => {
  const analysis = analysed(tables);
  const { refused } = attempt(() => look(analysis));
  expect(refused?.code).toBe(code);
  for (const face of ["formula", "pane", "command"]) expect(say(refused, { face }).length).toBeLessThanOrEqual(255);
  const [{ answers, figure }] = tables.plan ? analysis.questionsAbout(refused) : analysis.questions();
  const given =
    typeof reply === "number" ? changeFor(figure, reply) : answers.find(({ label }) => label.kind === reply).change;
  const choices = v.parse(CHOICES, withChange({}, given));
  expect(look(analysed(tables, choices))).toEqual(found);

  // The library's option gives the same answer.
  const { sources } = analysis.inputs;
  expect(look(new Analysis({ sources, choices: choicesFrom(optionsFrom(given), sources) }))).toEqual(found);
});

test("a plan from another of Robyn's models is refused, and that model is offered", () => {
  const tables = { roi: ROBYN, plan: "solID|channels|initSpendUnit|optmSpendUnit / 2_2_2|TV|100|120" };
  const analysis = analysed(tables, { picks: { "solid#1": "1_1_1" } });
  const [{ answers }] = analysis.questionsAbout(attempt(() => analysis.plan()).refused);
  expect(answers[0].change).toEqual({ tables: { roi: { picks: { "solid#1": "2_2_2" } } } });
  expect(isRefused(attempt(() => analysed(tables, answers[0].change).plan()))).toBe(false);
});

test.each([
  [{ scale: { "tests:Spend": 1000 } }, "optionNamesNoTable"],
  [{ scale: { "plan:Cost": 1000 } }, "optionNamesNoColumn"],
  [{ word: { Ned: "cut" } }, "optionForOtherTable"],
  [{ column: { "plan:Change": "margin" } }, "meaningUnknown"],
  [{ periods: { "plan:fortnight": 6 } }, "argumentNotChoice"],
])("the option %j is never just ignored", (options, code) => {
  const { sources } = analysed({ plan: "Channel|Change / TV|-100000" }).inputs;
  expect(attempt(() => choicesFrom(options, sources)).refused?.code).toBe(code);
});

test("a row that was left out does not take another with it when the tests are sorted", () => {
  const [header, north, overall] = ["Channel|Region|Test ROI|SE", "TV|North|0.5|0.25", "TV|Overall|2.4|0.2"];
  const [{ answers }] = analysed({ tests: [header, north, overall].join(" / ") }).questions();
  const choices = withChange({}, answers.find(({ label }) => label.kind === "leaveOutRow").change);
  expect(tested(analysed({ tests: [header, north, overall].join(" / ") }, choices))).toBe("0.5 0.25 whole");
  const sorted = analysed({ tests: [header, overall, north].join(" / ") }, choices);
  expect(attempt(() => tested(sorted)).refused.code).toBe("testMayBeTotal");
});
