import type { Grid } from "../reading/cells";
import type { Area, AreaFormat, SheetContent, WrittenCell } from "../sheet-content";
import { rounded } from "./sample-model";
import { block, tableFormats } from "./table-sheet";

/** ROI and its sd. */
type Estimate = [roi: number, sd: number];

interface MeetingChannel {
  name: string;
  spend: number;
  estimate: Estimate;
  lastQuarter: Estimate;
  /** Marginal ROI / ROI. Revenue grows as spend to this power. */
  elasticity: number;
  /** The bias that a benchmark showed, where there is one. */
  bias?: number;
  /** The optimiser's change in spend, as a share of it. */
  change: number;
}

/** An invented advertiser, whose channels earn every action. */
const CHANNELS: MeetingChannel[] = [
  {
    name: "TV",
    spend: 1_800_000,
    estimate: [2.9, 0.3],
    lastQuarter: [2.8, 0.34],
    elasticity: 0.7,
    bias: 0.12,
    change: 0.15,
  },
  {
    name: "Search",
    spend: 1_250_000,
    estimate: [1.45, 0.18],
    lastQuarter: [2.4, 0.22],
    elasticity: 0.75,
    bias: 0.22,
    change: 0,
  },
  {
    name: "Social",
    spend: 700_000,
    estimate: [1.3, 0.25],
    lastQuarter: [1.2, 0.3],
    elasticity: 0.5,
    bias: 0.15,
    change: -0.3,
  },
  {
    name: "Online video",
    spend: 620_000,
    estimate: [1.9, 0.24],
    lastQuarter: [1.85, 0.75],
    elasticity: 0.65,
    bias: 0.08,
    change: 0,
  },
  { name: "Display", spend: 300_000, estimate: [0.6, 0.16], lastQuarter: [0.7, 0.2], elasticity: 0.6, change: -0.25 },
  {
    name: "Email",
    spend: 100_000,
    estimate: [3.6, 0.6],
    lastQuarter: [3.4, 0.7],
    elasticity: 0.55,
    bias: 0.2,
    change: 0.15,
  },
];

const MONEY = "#,##0";

interface MeetingTable {
  title: string;
  rows: Grid;
  /** By column. */
  numberFormats: Record<number, string>;
}

function modelTable(quarter: string, which: "estimate" | "lastQuarter"): Omit<MeetingTable, "title"> {
  const rows = CHANNELS.map(({ name, spend, elasticity, bias = null, [which]: [roi, sd] }) => [
    ...[name, quarter, spend],
    ...[roi, sd, rounded(roi * elasticity), bias],
  ]);
  return {
    rows: [["Channel", "Quarter", "Spend ($)", "ROI", "SD", "Marginal ROI", "Benchmark bias"], ...rows],
    numberFormats: { 2: MONEY, 3: "0.00", 4: "0.00", 5: "0.00", 6: "0%" },
  };
}

function planRow({ name, spend, estimate: [roi], elasticity, change }: MeetingChannel): Grid[number] {
  const amounts = [spend, spend * (1 + change), spend * roi, spend * roi * (1 + change) ** elasticity];
  return [name, ...amounts.map(Math.round)];
}

export const MEETING_TABLES = {
  model: { title: "This quarter's model", ...modelTable("Q3", "estimate") },
  plan: {
    title: "The optimiser's plan",
    rows: [
      ["Channel", "Current spend", "Planned spend", "Current revenue", "Planned revenue"],
      ...CHANNELS.map(planRow),
    ],
    numberFormats: { 1: MONEY, 2: MONEY, 3: MONEY, 4: MONEY },
  },
  tests: {
    title: "Lift tests",
    rows: [
      ["Channel", "Kind", "Test ROI", "Test SE"],
      ["Online video", "whole", 1.8, 0.3],
      ["Search", "whole", 1.2, 0.35],
    ],
    numberFormats: { 2: "0.00", 3: "0.00" },
  },
  lastQuarter: { title: "Last quarter's model", ...modelTable("Q2", "lastQuarter") },
} satisfies Record<string, MeetingTable>;

type MeetingTableName = keyof typeof MEETING_TABLES;

const INTRODUCTION = [
  "A budget meeting",
  "Select this quarter's model for each channel's action. Then select another table to add it, or open Budget in the pane.",
];

/** Where a table stands on the sheet: under its title, and a row apart from the one before. */
export function meetingArea(name: MeetingTableName): Area {
  const tables = Object.values(MEETING_TABLES);
  const before = tables.slice(0, tables.indexOf(MEETING_TABLES[name]));
  const { rows } = MEETING_TABLES[name];
  const row = before.reduce((next, table) => next + table.rows.length + 2, INTRODUCTION.length + 2);
  return block(row, 0, rows.length, rows[0].length);
}

/** All that one budget meeting has before it, on one sheet. */
export function budgetMeetingSheet(): SheetContent {
  const rows: WrittenCell[][] = INTRODUCTION.map((text) => [text]);
  const formats: AreaFormat[] = [
    { ...block(0, 0), style: "title" },
    { ...block(1, 0), style: "note" },
  ];
  for (const [name, table] of Object.entries(MEETING_TABLES)) {
    const area = meetingArea(name as MeetingTableName);
    rows.push([], [table.title], ...table.rows);
    formats.push({ ...block(area.row - 1, 0), style: "note" }, ...tableFormats(area, table.numberFormats));
  }
  return {
    name: "Budget meeting",
    rows,
    formats,
    columnWidths: [14, 17, 17, 19, 19, 15, 18],
    select: meetingArea("model"),
  };
}
