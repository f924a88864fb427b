// Times what the plan and comparison views repeat.
import { Analysis } from "../src/analysis/analysis";
import { gainCurve } from "../src/decisions/net-gain";
import { judgePlan } from "../src/decisions/plan";
import { type Grid, tableOf } from "../src/reading/cells";
import { orRefuse } from "../src/refusal";
import { planOf } from "../src/study/plan";
import { call } from "../scripts/shipped-functions";
import { drawsTable, listOf } from "./inputs";
import { median, report, timed } from "./report";

const FRAME = 16;
const CHANNELS = 20;

const [, ...draws] = drawsTable(4000, 2 * CHANNELS);
const names = listOf(CHANNELS, (i) => `Channel ${i + 1}`);
const table = tableOf([["roi", "mroi"].flatMap((kind) => names.map((name) => `${kind}[${name}]`)), ...draws]);
const spends = tableOf([["Channel", "Spend"], ...names.map((name) => [name, 20_000])]);
const analysis = new Analysis({
  sources: [
    { id: "roi", role: "roi", table },
    { id: "details", role: "details", table: spends },
  ],
  choices: {},
});
const [study, find] = [analysis.study(), analysis.finder("plan")];
const judged = analysis.report();
const biases = listOf(101, (i) => i / 100);
const change = timed(
  () => names.map((channel, i) => ({ channel, change: Math.round((i % 4 === 0 ? -500 : 1000) * (1 + Math.random())) })),
  (moves) =>
    gainCurve(
      orRefuse(judgePlan(judged, planOf(study, { moves, isPerPeriod: false }, find)).outcome).gain,
      0.05,
      biases,
    ),
  51,
);
report(
  `A change to a plan of ${CHANNELS} channels of 4,000 draws, with its curve: ${change.toFixed(1)} ms`,
  `${FRAME} ms`,
  change <= FRAME,
);

/** Robyn's candidates, or with `isOneModel` the same rows as so many different channels. */
function candidates(models: number, isOneModel: boolean): Grid {
  const rows = listOf(models * 10, (i) => {
    const roi = 1 + Math.random();
    return [
      `Channel ${isOneModel ? i : i % 10}`,
      `1_${isOneModel ? 1 : Math.floor(i / 10)}_1`,
      1000,
      roi,
      1.5,
      1.1,
      1.9,
    ];
  });
  return [["rn", "solID", "total_spend", "roi_total", "boot_mean", "ci_low", "ci_up"], ...rows];
}

// They take turns, so that a busy moment slows both. VERDICTS takes 500 channels at most, so it gets the 1,500 in three calls.
const turns = listOf(31, () => [
  timed(
    () => candidates(150, false),
    (table) => call("COMPARE", [table]),
    1,
  ),
  timed(
    () => listOf(3, () => candidates(50, true)),
    (tables) => tables.map((table) => call("VERDICTS", [table])),
    1,
  ),
]);
const [compared, judgedAlone] = [0, 1].map((which) => median(turns.map((turn) => turn[which])));
report(
  `COMPARE, 150 models of 10 channels: ${compared.toFixed(1)} ms`,
  `the ${judgedAlone.toFixed(1)} ms of VERDICTS on 1,500 channels`,
  compared <= judgedAlone,
);
