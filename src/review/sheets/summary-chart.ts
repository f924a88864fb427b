import { BAR_MARGINS, type Series } from "../layout/chart";
import type { ReviewSheet } from "../layout/sheet";
import { COLORS, HEADING, SMALL_SIZE } from "../layout/styles";
import { textWidth } from "../layout/text-size";
import { type ReviewContent, type ReviewSubject, assessedOf, isUsable } from "../review";
import { LONGEST_REMARK, chartName } from "../workings/presentation";

/** The pixels for one channel's pair of bars: the least at which its label fits, and the most that looks right. */
export const BAR_PAIR = { least: 16, most: 34 } as const;
const LOWEST_PLOT = 80;
const HEADING_HEIGHT = 24;

const ROOM = {
  heading: "Room for error against the evidence",
  reading: "Blue should be longer. Unchecked is unproven.",
  description: "Each channel's room for error, beside the error that its check suggests.",
  bars: ["roomBar", "errorBar"],
};
const RETURNS = {
  heading: "Returns against break-even",
  reading: "Blue should be clearly longer.",
  description: "Each channel's return, beside its break-even.",
  bars: ["returnBar", "hurdleBar"],
};
const COSTS = {
  ...RETURNS,
  heading: "Costs against the target",
  reading: "Blue should be clearly shorter.",
  description: "Each channel's cost per conversion, beside its target.",
};

/**
 * Each subject's room for error against what its check suggests, or where no channel has any room, its return against
 * its break-even. They are neighbours in the Workings.
 */
export function addChart(
  sheet: ReviewSheet,
  subjects: ReviewSubject[],
  pairHeight: number,
  review: ReviewContent,
): void {
  if (!subjects.some(isUsable)) return;
  const hasRoom = subjects.some((subject) => !subject.isPortfolio && (assessedOf(subject)?.tipping.direction ?? 0) > 0);
  const { heading, reading, description, bars } = hasRoom ? ROOM : review.isOfCosts ? COSTS : RETURNS;
  const top = sheet.nextRow;
  sheet.put(top, 0, heading, { style: { ...HEADING, size: 11 }, columnCount: 4 });
  sheet.putAcross(top, 4, reading, { size: SMALL_SIZE, align: "right", vertical: "bottom" });
  sheet.growRow(top, HEADING_HEIGHT);
  const height = BAR_MARGINS.top + BAR_MARGINS.bottom + Math.max(LOWEST_PLOT, pairHeight * subjects.length);
  const labels = subjects.map((each) => `${chartName(each, review)} (${LONGEST_REMARK})`);
  const series = (label: string, color: string): Series => ({
    name: `title.${label}`,
    categories: "every.barLabel",
    values: `every.${label}`,
    color,
  });
  sheet.charts.push({
    kind: "bars",
    isOfReturns: !hasRoom,
    description,
    row: sheet.nextRow,
    width: sheet.widthOf(0, sheet.widths.length) - 2,
    height: height - 2,
    labelWidth: Math.max(...labels.map((label) => textWidth(label, { size: SMALL_SIZE }))),
    points: { first: subjects[0].index, count: subjects.length },
    series: [series(bars[0], COLORS.blue), series(bars[1], COLORS.orange)],
  });
  sheet.gap(height);
}
