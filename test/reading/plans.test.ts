import { attempt } from "../../src/refusal";
import { moveSentence } from "../../src/reporting/decisions/plan";
import { analysed } from "./typed";

const changesIn = (plan: string, more = {}) =>
  Object.fromEntries(
    analysed({ plan, ...more })
      .plan()
      .moves.flatMap(({ channel, change }) => (change ? [[channel, change]] : [])),
  );

test.each([
  "Q1 reallocation (all figures £k) / Channel|FY25|FY26 / TV|1000|900 / Search|800|900",
  "Channel|2026|2025 / TV|900000|1000000 / Search|900000|800000",
  "Channel|LY|TY|Var %|Status / TV|1000000|900000|-0.1|agreed / Search|800000|900000|0.125|open",
  "Channel|Now ($m)|Next year ($m) / TV|1|0.9 / Search|0.8|0.9",
  "Channel|Last year|Budget / TV|1000000|900000 / Search|800000|900000",
  "Kanal|Budget alt (T€)|Budget neu (T€) / TV|1000|900 / Search|800|900",
  "Channel|+/- / TV|(100,000) / Search|100,000",
  "Channel|Change / TV|-0.1m / Search|$100K",
  "Channel|Change ($k) / TV|-100 / Search|100k",
  "Channel|Spend to cut|Top-up / TV|100k| / Search||100k",
  "Take from|Give to|£ / TV|Social|£100k / Social|Search|£100k",
  "From|To|Amount / TV||100000 / |Search|100000",
  "Channel|Weekly change|Weeks / TV|-10000|10 / Search|5000|20",
  "Channel|Change|Unit / TV|-100|k / Search|100|k",
  "Channel|Change / |£000 / TV|-100 / Search|100",
  "Channel|Spend|Adj %|Direction / TV|1000000|10|↓ / Search|800000|12.5|↑",
  "channel|metric|spend|incremental_outcome / TV|mean|900000|2770000 / TV|ci_lo|900000|2000000 / Search|mean|900000|1100000",
])("%s", (plan) => expect(changesIn(plan)).toEqual({ TV: -100_000, Search: 100_000 }));

test.each([
  ["Channel|Change|Notes / TV|100000|pull this out / Search|100000|", "columnUnclear"],
  ["Channel|Change|Category / TV|100000|Harvest / Search|100000|Seed", "columnUnclear"],
  ["Channel|Increase|Vähennys / TV|50000| / Search||50000", "columnUnclear"],
  ["Channel|Change|Funded by / TV|50000|Search / Social|-1000|TV", "columnUnclear"],
  ["Channel|Earlier spend|Current spend|Change / TV|1000000|900000|-100000", "columnUnclear"],
  ["Channel|Action|Amount / TV|Increase|n/a / Search|Cut|5000", "amountMissing"],
  ["Channel|Action|Amount / TV|Cut to|900000", "directionUnclear"],
  ["Channel|Increase to / TV|1100000", "wordsLeftOver"],
  ["Channel|Change / TV|-100k / Search|100", "scaleLost"],
  ["Channel|Change / TV|-$100000 / Search|€100000", "currenciesInColumn"],
  ["Channel|Change|Currency / TV|-100000|USD / Search|100000|EUR", "unitsByRow"],
  ["In thousands / Channel|Change ($) / TV|-100", "scaleUnclear"],
  ["Channel|Change % / TV|-1 / Search|1", "planPercentAmbiguous"],
  ["From|To|Amount / TV|Search|10%", "transferUnclear"],
])("%s is asked about", (plan, code) => expect(attempt(() => changesIn(plan)).refused?.code).toBe(code));

test("Meridian's optimised outcomes are set against the model's own", () => {
  const plan = "channel|metric|spend|incremental_outcome / TV|mean|1100000|3200000 / Search|mean|700000|970000";
  expect(
    analysed({ plan })
      .plan()
      .moves.map(({ outcomeChange }) => Math.round(outcomeChange)),
  ).toEqual([200_000, -70_000]);
});

test("Robyn's simulated response is the baseline, and its allocator gives marginal ROIs as details", () => {
  const allocator =
    "channels|initSpendUnit|optmSpendUnit|initResponseUnit|initResponseUnitSim|optmResponseUnit|initRoiUnit|initResponseMargUnit / TV|1000|1200|2900|3000|3400|2.9|2.1";
  expect(analysed({ plan: allocator }).plan().moves[0].outcomeChange).toBe(400);
  const [tv] = analysed({ roi: "Channel|ROI|SD / TV|3|0.3", details: allocator }).study().channels;
  expect([tv.marginal.estimate, tv.spend, tv.unreadSpend]).toEqual([expect.closeTo(2.1, 12), undefined, undefined]);
});

test("each row of the result repeats what was read", () => {
  const [line] = analysed({ plan: "Channel|Cut (£k) / TV|100" }).judgedPlan().lines;
  expect(moveSentence(line, undefined, "formula")).toMatch(/^TV: down 100,000, from 1,000,000\./);
});
