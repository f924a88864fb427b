// The plain way to do each job, in the same engine: sum over every draw, scan a grid, and build every dummy.
import { normalCdf } from "../src/numerics/distributions";
import { mean } from "../src/numerics/moments";
import { qr } from "../src/numerics/qr";
import { divide, norm } from "../src/numerics/vectors";
import type { Grid } from "../src/reading/cells";
import { listOf } from "./inputs";

const [SCAN_STEPS, SCAN_TO, BISECTIONS] = [160, 1.5, 60];

export function columnsOf([headers, ...rows]: Grid): number[][] {
  return headers.map((_, column) => rows.map((row) => Number(row[column])));
}

/** At a break-even of 1 and a confidence of 90%. */
export function scannedTippingPoint(draws: number[], kind: "spread" | "direction"): number {
  const estimate = mean(draws);
  const holds = (bias: number): boolean => {
    const [threshold, sigma] = kind === "spread" ? [1, bias * estimate] : [1 + bias * estimate, 0.05 * estimate];
    let total = 0;
    for (const draw of draws) total += normalCdf((draw - threshold) / sigma);
    return total / draws.length > 0.9;
  };
  const step = SCAN_TO / SCAN_STEPS;
  let high = step * listOf(SCAN_STEPS + 1, (i) => holds(i * step)).indexOf(false);
  let low = high - step;
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + high) / 2;
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** One QR factorisation, with a dummy for each value in the last column of `controls`. */
export function factorWithDummies(outcome: Grid, spend: Grid, benchmark: Grid, controls: Grid): void {
  const levels = controls.map((row) => row.at(-1));
  const dummies = [...new Set(levels)].map((level) => levels.map((value) => Number(value === level)));
  const numeric = controls.map((row, i) => [...row.slice(0, -1), benchmark[i][0], spend[i][0], outcome[i][0]]);
  const columns = [...dummies, ...columnsOf([numeric[0], ...numeric])].map((column) => Float64Array.from(column));
  qr(columns.map((column) => divide(column, norm(column))));
}
