import { shortenInside } from "../../format";
import { BAR_MARGINS, type Series } from "../layout/chart";
import type { ReviewSheet } from "../layout/sheet";
import { COLORS, HEADING, SMALL_SIZE } from "../layout/styles";
import { textWidth } from "../layout/text-size";
import type { ReviewSubject } from "../review";
import { LONGEST_LABEL, LONGEST_REMARK } from "../workings/presentation";
import { titleOf } from "./columns";

/** The pixels for one channel's pair of bars: the least at which its label fits, and the most that looks right. */
export const BAR_PAIR = { least: 16, most: 34 } as const;
const LOWEST_PLOT = 80;
const HEADING_HEIGHT = 24;

/** Each subject's room for error against what its check suggests. They are neighbours in the Workings. */
export function addRoomChart(sheet: ReviewSheet, subjects: ReviewSubject[], pairHeight: number): void {
  const top = sheet.nextRow;
  sheet.put(top, 0, "Room for error against the evidence", { style: { ...HEADING, size: 11 }, columnCount: 3 });
  sheet.put(top, 3, "Blue should be longer. Unchecked is unproven.", {
    style: { size: SMALL_SIZE, align: "right", vertical: "bottom" },
    columnCount: sheet.widths.length - 3,
  });
  sheet.growRow(top, HEADING_HEIGHT);
  const height = BAR_MARGINS.top + BAR_MARGINS.bottom + Math.max(LOWEST_PLOT, pairHeight * subjects.length);
  const labels = subjects.map((each) => `${shortenInside(titleOf(each), LONGEST_LABEL)} (${LONGEST_REMARK})`);
  const series = (label: string, color: string): Series => ({
    name: `title.${label}`,
    categories: "every.barLabel",
    values: `every.${label}`,
    color,
  });
  sheet.charts.push({
    kind: "bars",
    description: "Each channel's room for error, beside the error that its check suggests.",
    row: sheet.nextRow,
    width: sheet.widthOf(0, sheet.widths.length) - 2,
    height: height - 2,
    labelWidth: Math.max(...labels.map((label) => textWidth(label, { size: SMALL_SIZE }))),
    points: { first: subjects[0].index, count: subjects.length },
    series: [series("roomBar", COLORS.blue), series("errorBar", COLORS.orange)],
  });
  sheet.gap(height);
}
