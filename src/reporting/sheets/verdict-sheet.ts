import { judgementsOf } from "../../decisions/judge";
import { areaReference, describeAddress, formulaReference } from "../../references";
import { verdictTable } from "../verdict-table";
import { FORMATS } from "../number-formats";
import { type Inputs, type Shown, livePlan } from "./live-plan";
import { type Input, valuesExplanation } from "./liveness";
import { type ColumnStyle, SheetBuilder, type WrittenSheet, leewayFormula } from "./sheet-builder";
import { say } from "../messages/message";

const TABLE_ROW = 7;
const { percent, probability, bias, level, roi, money } = FORMATS;
const COLUMNS: ColumnStyle[] = [
  [18],
  [15],
  [8, roi],
  [8, roi],
  [8, roi],
  [12, roi],
  [12, probability],
  [17, bias],
  [15, bias],
  [22],
  [16, bias],
  [17, percent],
  [12, percent],
  [16, probability],
  [12, money],
  [110],
];

/** A formatted sheet of verdicts: a live VERDICTS formula wherever one can give what the pane shows, else values. */
export function verdictSheet(shown: Shown, source: string): WrittenSheet {
  const sheet = new SheetBuilder("Leeway verdicts");
  const plan = livePlan(shown);
  const table = verdictTable(shown.report);
  const isLive = !("impossible" in plan);
  const settings = [
    ["Break-even", (isLive ? plan.breakEven : shown.inputs.breakEven) ?? null],
    ["Confidence", shown.report.standard.confidence],
  ];
  sheet.put(4, 0, settings);
  sheet.format(
    { row: 4, column: 1, rowCount: 1, columnCount: 1 },
    { numberFormat: roi, style: isLive ? "input" : undefined },
  );
  sheet.format(
    { row: 5, column: 1, rowCount: 1, columnCount: 1 },
    { numberFormat: level, style: isLive ? "input" : undefined },
  );
  if (isLive) putFormula(sheet, plan);
  else sheet.put(TABLE_ROW, 0, table);

  const explanation = isLive ? explain(plan, source) : valuesExplanation(source, plan.impossible);
  sheet.putHeading("Verdicts", explanation);
  if (isLive && !plan.roi.address) putLostNotes(sheet, shown, TABLE_ROW + table.length + 1);
  sheet.formatResult(TABLE_ROW, 0, table.length, COLUMNS);
  sheet.format(
    { row: TABLE_ROW + 1, column: COLUMNS.length - 1, rowCount: table.length - 1, columnCount: 1 },
    { wrap: true },
  );
  return { content: sheet.content(), explanation };
}

function putFormula(sheet: SheetBuilder, plan: Inputs): void {
  let column = COLUMNS.length + 1;
  const reference = (input: Input | undefined, title: string): string | undefined => {
    if (!input || input.address) return input?.address && formulaReference(input.address);
    sheet.put(TABLE_ROW - 1, column, [[title]], { style: "note" });
    const area = sheet.putTable(TABLE_ROW, column, input.rows);
    column += area.columnCount + 1;
    return areaReference(area, "absolute");
  };
  const [draws, details, prior] = [
    reference(plan.roi, "Tidied ROI"),
    reference(plan.details, "Tidied details"),
    reference(plan.prior, "Tidied prior"),
  ];
  // An empty cell may reach the function as 0, which it refuses.
  const breakEven = plan.breakEven === undefined ? 'IF($B$5="","",$B$5)' : "$B$5";
  sheet.put(TABLE_ROW, 0, [
    [leewayFormula("VERDICTS", draws, breakEven, "$B$6", details, prior, plan.level?.toString())],
  ]);
}

function explain({ roi, details, prior }: Inputs, source: string): string {
  if (!roi.address)
    return `The formula is live on a tidied copy of ${source}, written to its right, because it could not read the original as the pane does.`;
  const copied = [details, prior].some((input) => input && !input.address);
  return `The formula is live on ${describeAddress(roi.address)}${copied ? ", with a tidied copy of the details written to its right" : ""}.`;
}

/** A tidied copy no longer shows where it came from, so what was said about the original is written under the table. */
function putLostNotes(sheet: SheetBuilder, { report }: Shown, row: number): void {
  const own = judgementsOf(report).flatMap(({ channel }) =>
    ("refused" in channel ? [channel.refused] : channel.notes).map((note) => `${channel.name}: ${say(note)}`),
  );
  const notes = [...report.notes.map((note) => say(note)), ...own];
  if (notes.length > 0)
    sheet.put(row, 0, [["About the original table"], ...notes.map((note) => [note])], { style: "note" });
}
