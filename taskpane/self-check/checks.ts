import { formatCount } from "../../src/format";
import type { Cell } from "../../src/reading/cells";
import { areaReference } from "../../src/references";
import { type CheckOutcome, failed, isNear, mismatch, note, passed, shows } from "./finding";

export interface Check {
  title: string;
  formula: string;
  /** @param functionsWork Whether the first check passed. If not, an error proves nothing. */
  judge(result: Cell, functionsWork: boolean): CheckOutcome;
}

const count = (length: number): number[] => Array.from({ length }, (_, i) => i + 1);

/** The checks' input, a column each. Every answer below is a count of these cells, or a closed form. */
export const INPUTS = {
  "1 to 100,000": count(100_000),
  "With 10 gaps": [...count(20), ...Array<null>(10).fill(null), ...count(20)],
  "Then empty": count(40),
  "With an error": [...count(20), { error: "#N/A" }, ...count(20)],
  "Text that must stay text": ["=1+1", "+1", "-1", "3/4", "007", "TRUE", "#N/A"],
} satisfies Record<string, Cell[]>;

export const FIRST_INPUT_COLUMN = 3;
export const SPILL_COLUMN = FIRST_INPUT_COLUMN + Object.keys(INPUTS).length;
export const SPILL = { formula: "=LEEWAY.DRAWS.INTERVAL(2,1,3,0.9,21)", rowCount: 21, middle: 2 };

export function inputColumn(name: keyof typeof INPUTS): number {
  return FIRST_INPUT_COLUMN + Object.keys(INPUTS).indexOf(name);
}

/** The share of an input's first cells that are above 10. */
function shareAboveTen(name: keyof typeof INPUTS, rowCount: number): string {
  return `=LEEWAY.PROBABILITY(${areaReference({ row: 1, column: inputColumn(name), rowCount, columnCount: 1 })},10)`;
}

function known(title: string, formula: string, answer: number, detail = `Gave the known answer, ${answer}.`): Check {
  return { title, formula, judge: (result) => (isNear(result, answer) ? passed(detail) : mismatch(result, answer)) };
}

function large(cells: number): Check {
  // Even one lost cell moves this answer by more than the tolerance.
  const breakEven = cells / 4;
  const range = areaReference({ row: 1, column: inputColumn("1 to 100,000"), rowCount: cells, columnCount: 1 });
  const check = known(
    `A range of ${formatCount(cells)} cells`,
    `=LEEWAY.PROBABILITY(${range},${breakEven})`,
    0.75,
    "Every cell reached the function.",
  );
  const tooLarge = note("Too large for a formula here (#CALC!). Use the pane, or a summary, for ranges of this size.");
  return {
    ...check,
    judge: (result, work) => (work && shows(result, "#CALC!") ? tooLarge : check.judge(result, work)),
  };
}

const unproven = failed("Could not be checked, because the functions do not give known answers.");

export const CHECKS: Check[] = [
  known("A probability", "=LEEWAY.PROBABILITY.NORM(1.32,0.18)", 0.96228),
  known("A tipping point", "=LEEWAY.TIPPINGPOINT.NORM(1.32,0.18)", 0.131104),
  known("The two-letter name RV", "=LEEWAY.RV(4,100)", 0.327922),
  known("An argument left out", "=LEEWAY.PROBABILITY.NORM(1.32,0.18,,0.1)", 0.85186, "Its default applied."),
  {
    title: "A refusal",
    formula: "=LEEWAY.TIPPINGPOINT.NORM(1.32,-1)",
    judge(result, functionsWork) {
      if (!shows(result, "#VALUE!")) return mismatch(result, "#VALUE!");
      return functionsWork ? passed("A negative sd gave #VALUE!, as it should.") : unproven;
    },
  },
  {
    title: "Empty cells between draws",
    formula: shareAboveTen("With 10 gaps", 50),
    judge(result) {
      if (isNear(result, 20 / 40)) return passed("They reach a function as empty, and are skipped.");
      if (!isNear(result, 20 / 50)) return mismatch(result, "0.5 or 0.4");
      return note(
        "They reach a function as 0, so a formula counts them as draws of 0. Close any gaps, or use the pane, which skips them.",
      );
    },
  },
  known("Empty cells after the draws", shareAboveTen("Then empty", 60), 30 / 40, "They do not change the result."),
  {
    title: "An error among the draws",
    formula: shareAboveTen("With an error", 41),
    judge(result, functionsWork) {
      if (!shows(result, "#VALUE!") && !shows(result, "#N/A")) return mismatch(result, "#VALUE!");
      if (!functionsWork) return unproven;
      return shows(result, "#VALUE!")
        ? passed("The function refuses the range.")
        : note("The cell's error is passed on without Leeway's message. The pane gives its position.");
    },
  },
  ...[4000, 20_000, 100_000].map(large),
];
