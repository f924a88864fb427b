import { formulaReference } from "../../src/references";
import { meetingArea } from "../../src/samples/budget-meeting";
import { sampleSheets } from "../../src/samples/sample-sheets";
import type { WrittenCell } from "../../src/sheet-content";

/** How an argument is typed, and what the function receives. */
export interface Argument {
  typed: string;
  value: WrittenCell | WrittenCell[][];
}

export interface Example {
  args: (number | string | Argument)[];
  /** What the result means. */
  reading: string;
  /** How many rows of a long result to show, where its columns are not declared. */
  rows?: number;
  /** The last row is a total, and is shown beside the first. */
  hasTotal?: boolean;
}

const SHEETS = sampleSheets();

/** Columns of a sample sheet, from `row` down to its end unless `rowCount` stops them. */
function cells(sheet: string, row: number, column: number, columnCount: number, rowCount?: number): Argument {
  const rows = SHEETS.find(({ name }) => name === sheet)?.rows.slice(row, rowCount && row + rowCount) ?? [];
  return {
    typed: formulaReference({ sheet, row, column, rowCount: rows.length, columnCount }).replaceAll("$", ""),
    value: rows.map((line) => line.slice(column, column + columnCount)),
  };
}

function list(...values: number[]): Argument {
  return { typed: `{${values.join(";")}}`, value: values.map((value) => [value]) };
}

const draws = cells("Worked example", 0, 0, 1);
const weekly = (column: number, columnCount: number = 1): Argument => cells("Known truth", 39, column, columnCount);
const [data, revenue, search, discount, controls] = [weekly(0, 8), weekly(1), weekly(3), weekly(5), weekly(2, 5)];
const roles = cells("Known truth", 3, 6, 2, 9);
const events = cells("Known truth", 45, 9, 4, 2);
const [model, plan, tests, lastQuarter] = (["model", "plan", "tests", "lastQuarter"] as const)
  .map(meetingArea)
  .map(({ row, column, columnCount, rowCount }) => cells("Budget meeting", row, column, columnCount, rowCount));

/** The reference's parts, each with the first function in it. */
export const PARTS: Record<string, string> = {
  VERDICTS: "Verdicts and budgets",
  TIPPINGPOINT: "One channel",
  REGRESSION: "Weekly data",
  GEOPLAN: "Regional tests",
  RV: "A regression that was run elsewhere",
  PLACEBOSPREAD: "Measured biases",
  EVALUE: "Risk ratios",
};

/** Every function, in the reference's order, with examples that run in the playground as they are. */
export const EXAMPLES: Record<string, Example[]> = {
  VERDICTS: [
    {
      args: [cells("All channels", 0, 0, 8)],
      reading:
        "There is a row for each channel, and then one for the portfolio. [The rules](rules.md#verdicts) define each verdict, and [Tables](tables.md#a-models-table) lists the layouts.",
    },
  ],
  ACTIONS: [
    {
      args: [model],
      reading: "There is a row for each channel. [The rules](rules.md#actions) define each action.",
    },
  ],
  PLAN: [
    {
      args: [model, plan],
      hasTotal: true,
      reading:
        "There is a row for each channel that changes, and then one for the whole plan. [Tables](tables.md#plans) lists the layouts of a plan, and [the rules](rules.md#plans) say how it is judged.",
    },
  ],
  ALLOCATE: [
    {
      args: [model, "same"],
      hasTotal: true,
      reading:
        "There is a row for each channel, and then one for the whole plan. PLAN reads the result as it stands. [The rules](rules.md#a-suggested-plan) explain the total and the limits.",
    },
  ],
  BEATS: [
    {
      args: [model, "TV", "Online video"],
      reading: "It compares what past spend returned. For what moving money between the two would gain, use PLAN.",
    },
  ],
  COMPARE: [
    {
      args: [model, lastQuarter],
      reading:
        "There is a row for each channel, with its worst verdict. For Robyn's candidates, give its whole export as `roi` and leave `other` out. See [the rules](rules.md#comparing-models).",
    },
  ],
  TESTS: [
    {
      args: [model, tests],
      reading:
        "There is a row for each channel and kind of test. [Tables](tables.md#lift-tests) lists the layouts, and [the rules](rules.md#lift-tests) define each finding.",
    },
  ],
  TIPPINGPOINT: [
    {
      args: [draws],
      reading: "The decision survives a bias of either sign with an sd of up to this share of the ROI.",
    },
    {
      args: [draws, 1, 0.9, "direction"],
      reading:
        "It survives a much smaller outright overstatement. Compare a benchmark with this figure. A channel that is unsupported with no bias gives 0.",
    },
  ],
  "TIPPINGPOINT.NORM": [
    { args: [1.32, 0.18], reading: "That is the tipping point on spread, with the ROI taken as normal." },
  ],
  PROBABILITY: [
    { args: [draws, 1, 0.09, 0.05], reading: "An overstatement of 9%, give or take 5%, leaves it short of 90%." },
  ],
  "PROBABILITY.NORM": [{ args: [1.32, 0.18], reading: "That is the chance of clearing break-even with no bias." }],
  "DRAWS.LOGNORM": [{ args: [1.32, 0.18, 4], reading: "Leave the count at its default to use the column as `draws`." }],
  "DRAWS.INTERVAL": [
    { args: [1.4, 0.9, 2.6, 0.9, 4], reading: "The values above the median spread further, as the interval does." },
  ],
  REGRESSION: [
    {
      args: [data, roles],
      reading: "There is a row for each channel. [Weekly data](weekly-data.md#roles) explains the roles.",
    },
  ],
  BENCHMARKS: [
    {
      args: [data, roles, list(1, 2)],
      reading:
        "There is a row for each channel, benchmark and k. [Weekly data](weekly-data.md#benchmarks) explains the notes.",
    },
  ],
  HIDEONE: [
    {
      args: [data, roles],
      reading:
        "There is a row for each channel and confounder. [Weekly data](weekly-data.md#benchmarks) says what it shows.",
    },
  ],
  SHOCKS: [
    {
      args: [data, roles],
      reading:
        "There is a row for each abrupt move in a channel's spend. Add the cause of each one that you know, for SHOCKTESTS. See [natural experiments](weekly-data.md#natural-experiments).",
    },
  ],
  SHOCKTESTS: [
    {
      args: [data, roles, events],
      reading:
        "There is a row for each event. Give the result to VERDICTS as `tests`: it can overturn a channel, but never confirm one.",
    },
  ],
  BENCHBIAS: [
    {
      args: [revenue, search, discount, controls],
      reading:
        "A confounder as strong as Discount could account for this share of Search's coefficient. A row with a missing cell is dropped, except that an empty spend is 0. Scales in headers are not applied. For dates, use BENCHMARKS.",
    },
  ],
  GEOPLAN: [
    {
      args: [cells("Regions", 0, 0, 4), "Search spend ($)", 0.2],
      reading:
        "There is a row for each [design](regional-tests.md#designing-a-test). Run the smallest that is enough, in exactly its markets.",
    },
  ],
  GEOTEST: [
    {
      args: [cells("Regions later", 0, 0, 4), cells("Regions later", 0, 5, 4, 2)],
      reading:
        "There is a row for each test in [the events](regional-tests.md#reading-a-test). Give the result to VERDICTS or ACTIONS as `tests`.",
    },
  ],
  RV: [
    {
      args: [4.18, 783],
      reading: "A confounder must explain this share of the remaining variance of both spend and the outcome.",
    },
  ],
  ROBUSTNESSVALUE: [
    { args: [4.18, 783, 1, 0.05], reading: "A weaker one is enough to make the estimate insignificant at 5%." },
  ],
  BENCHR2: [
    {
      args: [0.01, 0.11, 2],
      reading:
        "These are the two partial R² values of a confounder twice as strong as the benchmark, ready for ADJUSTED.",
    },
  ],
  ADJUSTED: [{ args: [1.8, 0.2, 140, 0.05, 0.2], reading: "The estimate moves toward 0 by the bias." }],
  PLANT: [
    {
      args: [revenue, search, controls, 0.1, 0.2],
      rows: 3,
      reading:
        "There is a value for each row. Add the column to the regression, and the coefficient falls by exactly the bias that ADJUSTED gives for these strengths.",
    },
  ],
  BAYESBIAS: [
    {
      args: [1.8, 0.2, 140, 1, 19, 1, 9],
      reading:
        "These priors expect the confounder to explain 5% of spend and 10% of the outcome. The data say nothing about either, and more data never sharpens them.",
    },
  ],
  PLACEBOSPREAD: [
    {
      args: [list(0.4, -0.3, 0.1, 0.5, -0.2), 0.2],
      reading: "Divide it by the real channel's ROI to compare it with a tipping point on spread.",
    },
  ],
  MEASUREDBIAS: [
    {
      args: [list(2, 3, 1.6), list(0.2, 0.3, 0.2), list(1.5, 2.6, 1.1), list(0.2, 0.3, 0.2)],
      reading: "Give Bias and Spread to PROBABILITY for a channel that was not tested.",
    },
  ],
  EVALUE: [
    { args: [2, "risk_ratio", 1.4, 2.9], reading: "These are the E-values of the estimate and of its interval." },
    { args: [1.32, "roi"], reading: "Alone among the functions, EVALUE refuses with text in the cell." },
  ],
  CORNFIELD: [
    {
      args: [3, 5.5, 3.1],
      reading: "Both conditions are met, yet this confounder cannot explain the ratio away: they are only necessary.",
    },
  ],
};
