// Times the shipped functions, reading of cells included, beside the plain methods of baseline.ts.
import type { Grid } from "../src/reading/cells";
import { columnsOf, factorWithDummies, scannedTippingPoint } from "./baseline";
import { drawsTable, panel, survey } from "./inputs";
import { report, timed } from "./report";
import { call } from "../scripts/shipped-functions";

const BASELINE_RUNS = 3;
const MOST_GROWTH = 13;

function compare(
  id: string,
  size: string,
  make: () => Grid[],
  baseline: (args: Grid[]) => unknown,
  goal: number,
): void {
  const own = timed(make, (args) => call(id, args));
  const plain = timed(make, baseline, BASELINE_RUNS);
  report(
    `${id}, ${size}: ${own.toFixed(1)} ms against ${plain.toFixed(0)} ms, ${(plain / own).toFixed(0)} times as fast`,
    `${goal} times`,
    plain / own >= goal,
  );
}

function grow(id: string, size: string, make: (scale: number) => Grid[]): void {
  const [small, large] = [1, 10].map((scale) =>
    timed(
      () => make(scale),
      (args) => call(id, args),
    ),
  );
  report(
    `${id}, ${size}: ${small.toFixed(1)} ms, then ${large.toFixed(1)} ms, ${(large / small).toFixed(1)} times as long`,
    `at most ${MOST_GROWTH} times`,
    large / small <= MOST_GROWTH,
  );
}

const checked = drawsTable(4000, 1);
if (Math.abs(Number(call("TIPPINGPOINT", [checked])) - scannedTippingPoint(columnsOf(checked)[0], "spread")) > 1e-9)
  throw new Error("The baseline and TIPPINGPOINT disagree, so their times cannot be compared.");

compare(
  "TIPPINGPOINT",
  "40,000 draws",
  () => [drawsTable(40_000, 1)],
  ([table]) => scannedTippingPoint(columnsOf(table)[0], "spread"),
  20,
);
compare(
  "VERDICTS",
  "20 channels of 4,000 draws",
  () => [drawsTable(4000, 20)],
  ([table]) =>
    columnsOf(table).map((draws) => [scannedTippingPoint(draws, "spread"), scannedTippingPoint(draws, "direction")]),
  20,
);
compare("BENCHBIAS", "1,276 rows with 486 levels", survey, ([y, d, b, x]) => factorWithDummies(y, d, b, x), 10);
grow("VERDICTS", "20 channels of 4,000 and of 40,000 draws", (scale) => [drawsTable(4000 * scale, 20)]);
grow("BENCHMARKS", "a panel of 6,240 and of 62,400 rows", (scale) =>
  panel({ weeks: 156, regions: 40 * scale, channels: 6, confounders: 4 }),
);
