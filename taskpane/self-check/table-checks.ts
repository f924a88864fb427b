import type { Cell, Grid } from "../../src/reading/cells";
import { areaReference } from "../../src/references";
import type { Area, WrittenCell } from "../../src/sheet-content";
import { type CheckOutcome, failed, isNear, mismatch, passed, shows } from "./finding";

/** A function that spills a table, and one figure or word that the table must hold. */
export interface TableCheck {
  title: string;
  /** All that the result may fill. */
  area: Area;
  judge(result: Grid, functionsWork: boolean): CheckOutcome;
}

const FIRST_MONDAY = 45_292;
const OUTAGE = { first: 50, last: 55 };
const monday = (week: number): number => FIRST_MONDAY + 7 * week;

/** Two years in which each unit of spend returns 2, with a little noise and a six-week outage. */
function weeks(): Grid {
  return Array.from({ length: 104 }, (_, week) => {
    const spend = week >= OUTAGE.first && week <= OUTAGE.last ? 0 : 100 + ((week * week) % 11);
    return [monday(week), 1000 + 2 * spend + ((week * week * week) % 13) / 10, spend];
  });
}

/** The checks' input. Every answer below follows from these by hand. */
const TABLES = {
  roi: [
    ["Channel", "ROI", "SD"],
    ["Search", 2, 0.32],
    ["TV", 1.32, 0.18],
  ],
  flawed: [
    ["Channel", "ROI", "SD"],
    ["TV", 1.32, 0.18],
    ["Radio", 1.5, -1],
  ],
  other: [
    ["Channel", "ROI", "SD"],
    ["Search", 2.1, 0.3],
    ["TV", 0.9, 0.2],
  ],
  budget: [
    ["Channel", "ROI", "SD", "Spend"],
    ["Search", 2, 0.32, 1000],
    ["Print", 0.5, 0.1, 1000],
  ],
  tests: [
    ["Channel", "Test ROI", "Test SE"],
    ["TV", 0.66, 0.1],
  ],
  plan: [
    ["Channel", "current_spend", "optimized_spend", "current_incremental_revenue", "optimized_incremental_revenue"],
    ["Search", 1000, 1100, 2000, 2180],
    ["TV", 1000, 900, 1320, 1250],
  ],
  roles: [
    ["Column", "Role", "Carryover"],
    ["Week", "date"],
    ["Sales", "outcome"],
    ["TV", "channel", "none"],
  ],
  events: [
    ["Channel", "Start", "End", "Cause"],
    ["TV", monday(OUTAGE.first), monday(OUTAGE.last), "A billing fault"],
  ],
  weekly: [["Week", "Sales", "TV"], ...weeks()],
} satisfies Record<string, Grid>;

type Argument = keyof typeof TABLES | `"${string}"` | "";

interface Expectation {
  title: string;
  call: [name: string, ...args: Argument[]];
  /** The row that starts with this label, and the column under this header. With no header, the second column. */
  at: [label: string, header?: string];
  answer: number | string;
  tolerance?: number;
}

const KNOWN: Expectation[] = [
  { title: "A lift test", call: ["TESTS", "roi", "tests"], at: ["TV", "Gap"], answer: 0.5 },
  { title: "An action", call: ["ACTIONS", "roi", "", "", "", "", "", "tests"], at: ["TV", "Action"], answer: "reduce" },
  { title: "A plan's gain", call: ["PLAN", "roi", "plan"], at: ["Plan", "Gain"], answer: 180 - 70 },
  { title: "An allocation", call: ["ALLOCATE", "budget", '"90%"'], at: ["Print", "Change"], answer: -200 },
  // The normal probability below (2 - 1.32) / (0.32 + 0.18).
  {
    title: "One channel against another",
    call: ["BEATS", "roi", '"Search"', '"TV"'],
    at: ["Probability"],
    answer: 0.913085,
  },
  { title: "Two models", call: ["COMPARE", "roi", "other"], at: ["TV", "Lowest ROI"], answer: 0.9 },
  { title: "A pause in spend", call: ["SHOCKS", "weekly", "roles"], at: ["TV", "Spend"], answer: 0 },
  {
    title: "A natural experiment",
    call: ["SHOCKTESTS", "weekly", "roles", "events"],
    at: ["TV", "Test ROI"],
    answer: 2,
    tolerance: 0.02,
  },
];

const RESULT_SIZE = { rowCount: 8, columnCount: 24 };
const INPUT_WIDTH = Math.max(...Object.values(TABLES).map(([header]) => header.length));

/** The checks, and the cells that they need from `firstColumn` on: inputs one under another, and results beside them. */
export function tableChecks(firstColumn: number): { checks: TableCheck[]; rows: WrittenCell[][] } {
  const rows: WrittenCell[][] = [["Tables"]];
  const references = new Map<string, string>();
  for (const [name, table] of Object.entries(TABLES)) {
    const area = { row: rows.length, column: firstColumn, rowCount: table.length, columnCount: table[0].length };
    references.set(name, areaReference(area));
    rows.push(...table.map((cells) => [...cells]), []);
  }

  const planned = [
    { title: "A refused channel among verdicts", call: ["VERDICTS", "flawed"], judge: judgeRefusedChannel },
    ...KNOWN.map((known) => ({ ...known, judge: (result: Grid) => judgeKnown(result, known) })),
  ];
  const column = INPUT_WIDTH + 1;
  const checks = planned.map(({ title, call: [name, ...args], judge }, i): TableCheck => {
    const formula = `=LEEWAY.${name}(${args.map((arg) => references.get(arg) ?? arg).join(",")})`;
    const row = 1 + i * (RESULT_SIZE.rowCount + 1);
    rows[row - 1][column] = title;
    rows[row][column] = { formula };
    return { title, area: { row, column: firstColumn + column, ...RESULT_SIZE }, judge };
  });
  return { checks, rows };
}

function cellAt(result: Grid, [label, header]: Expectation["at"]): Cell | undefined {
  return result.find(([first]) => first === label)?.[header === undefined ? 1 : result[0].indexOf(header)];
}

function judgeKnown(result: Grid, { call: [name], at, answer, tolerance }: Expectation): CheckOutcome {
  if (typeof result[0][0] !== "string") return mismatch(result[0][0], `a table from ${name}`);
  const cell = cellAt(result, at) ?? null;
  if (cell === null) return failed(`The table from ${name} is incomplete.`);
  const isRight = typeof answer === "number" ? isNear(cell, answer, tolerance) : cell === answer;
  return isRight ? passed(`${name} gave the known answer, ${answer}.`) : mismatch(cell, answer);
}

/** Some builds of Excel turn a whole spilled table into #VALUE! when one of its cells is an error. */
function judgeRefusedChannel(result: Grid, functionsWork: boolean): CheckOutcome {
  if (functionsWork && shows(result[0][0], "#VALUE!"))
    return failed("One refused channel made the whole table #VALUE!. Update Excel, and until then read the pane.");
  if (typeof result[0][0] !== "string") return mismatch(result[0][0], "a table from VERDICTS");
  const [kept, refused] = ["TV", "Radio"].map((channel) => cellAt(result, [channel, "Probability"]) ?? null);
  return isNear(kept, 0.96228) && shows(refused, "#N/A") && cellAt(result, ["Radio", "Verdict"]) === "not assessable"
    ? passed("Its figures are #N/A, and the other channel keeps its own.")
    : failed("The table should give TV's figures, and #N/A for Radio's.");
}
