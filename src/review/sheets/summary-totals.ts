import { VERDICTS } from "../../decisions/verdict";
import { VERDICT_MEANINGS } from "../../reporting/caveats";
import { FORMATS } from "../../reporting/number-formats";
import { formula, literal } from "../formulas/compose";
import type { Series } from "../layout/chart";
import type { Sheet } from "../layout/sheet";
import { COLORS, HEADER, HEADING, NOTE, VERDICT_TINTS } from "../layout/styles";
import type { Review } from "../review";
import { DASH } from "./summary-table";

const HEIGHT_PER_BAR_PAIR = 16;
const CHART_MARGINS = 56;

/** Side by side: the chart of tipping points against benchmarks, and the channels and spend under each verdict. */
export function addChartAndTotals(sheet: Sheet, review: Review): void {
  const { hasSpend, subjects } = review;
  const left = sheet.widths.length - (hasSpend ? 5 : 4);
  const top = sheet.nextRow;
  sheet.growRow(top, 30);
  sheet.put(top, 0, "Tipping points against benchmarks", { style: HEADING, columnCount: left });
  sheet.put(top, left, hasSpend ? "Spend by verdict" : "Channels by verdict", {
    style: HEADING,
    columnCount: sheet.widths.length - left,
  });
  addTotals(sheet, top + 1, left, review);

  const bottom = sheet.nextRow;
  const wanted = CHART_MARGINS + HEIGHT_PER_BAR_PAIR * subjects.length;
  const spare = wanted - sheet.heightOf(top + 1, bottom - top - 1);
  if (spare > 0) sheet.gap(spare);
  const series = (name: string, values: string, color: string): Series => ({
    name,
    categories: "every.barLabel",
    values,
    color,
  });
  sheet.charts.push({
    kind: "bars",
    description:
      "Each channel's tipping point on direction beside its benchmark bias. A longer benchmark bar overturns it.",
    row: top + 1,
    width: sheet.widthOf(0, left) - 14,
    height: sheet.heightOf(top + 1, sheet.nextRow - top - 1) - 2,
    series: [
      series("title.tippingBar", "every.tippingBar", COLORS.blue),
      series("title.benchmarkBar", "every.benchmarkBar", COLORS.orange),
    ],
  });
}

function addTotals(sheet: Sheet, top: number, left: number, { hasSpend, channels }: Review): void {
  const [width, last] = [sheet.widths.length - left, sheet.widths.length - 1];
  const right = { align: "right" } as const;
  const isPartial = channels.some(({ spend }) => spend === undefined);
  const headers = hasSpend ? ["Channels", isPartial ? "Known spend" : "Spend", "Share"] : ["", "Channels"];

  const columns = hasSpend ? [left + 2, left + 3, last] : [left + 2, last];
  sheet.put(top, left, "Verdict", { style: HEADER, columnCount: 2 });
  headers.forEach((header, i) => sheet.put(top, columns[i], header, { style: { ...HEADER, ...right, wrap: false } }));

  [...VERDICTS].reverse().forEach((verdict, i) => {
    const row = top + 1 + 2 * i;
    const area = sheet.put(row, left, verdict, { style: { bold: true }, columnCount: 2 });
    sheet.highlights.push({ area, tints: VERDICT_TINTS });
    const count = formula(`COUNTIF({all.verdict},${literal(verdict)})`);
    sheet.put(row, hasSpend ? columns[0] : last, count, { style: right, label: `count.${verdict}` });
    if (hasSpend) {
      sheet.put(row, columns[1], formula(`SUMIF({all.verdict},${literal(verdict)},{all.spend})`), {
        style: { ...right, numberFormat: FORMATS.money },
        label: `spend.${verdict}`,
      });
      sheet.put(row, last, formula(`IFERROR({spend.${verdict}}/SUM({all.spend}),"${DASH}")`), {
        style: { ...right, numberFormat: FORMATS.share },
        label: `share.${verdict}`,
      });
    }
    sheet.put(row + 1, left, VERDICT_MEANINGS[verdict], { style: { ...NOTE, border: "bottom" }, columnCount: width });
  });
}
