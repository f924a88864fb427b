import { probabilityCurve } from "../../bias/curves";
import type { TippingKind } from "../../bias/tipping-point";
import { areaReference } from "../../references";
import { NEAR_CERTAIN } from "../../reporting/number-formats";
import { firstOf, formula } from "../formulas/compose";
import type { SheetChart, Series } from "../layout/chart";
import type { Content, ReviewSheet } from "../layout/sheet";
import { COLORS, FIGURE, RULED, SECTION, type Style } from "../layout/styles";
import type { ReviewContent, UsableSubject } from "../review";
import { probabilityAt } from "../workings/curves";
import { DASH, CURVE_STEPS } from "../workings/presentation";

/** A chart draws an empty text as 0, so a missing point goes outside the axes instead, and reads as a dash. */
const OFF_CHART = -1;
const POINT: Style = { ...FIGURE, numberFormat: `0.0%;"${DASH}"` };
const ON_CURVE: Style = { ...FIGURE, numberFormat: `[<0]"${DASH}";${NEAR_CERTAIN};0.0%` };
const COLUMN_TITLE: Style = { ...SECTION, align: "right" };
const CURVES: Record<TippingKind, string> = { direction: "Overstated", spread: "Either way" };

function drawnIf(condition: string, expression: string): Content {
  return formula(`IF({assessed},IFERROR(IF(${condition},${expression},${OFF_CHART}),${OFF_CHART}),${OFF_CHART})`);
}

export function curvesChart(row: number, width: number, height: number, scope: number): SheetChart {
  const series = (label: string, categories: string, color: string, stroke: Series["stroke"]): Series => ({
    name: `${label}.name`,
    categories,
    values: `${label}.y`,
    color,
    stroke,
  });
  return {
    kind: "curves",
    description:
      "The chance that it pays as the error in the model grows, if that overstates it and if it could go either way.",
    scope,
    row,
    width,
    height,
    axisTitles: { x: "Error in the model, as a share of the credited sales", y: "Chance that it pays" },
    series: [
      series("direction", "curve.x", COLORS.blue, "solid"),
      series("spread", "curve.x", COLORS.teal, "solid"),
      series("confidence", "confidence.x", COLORS.grey, "dashed"),
      series("benchmark", "benchmark.x", COLORS.orange, "dashed"),
      series("tips", "tips.x", COLORS.ink, "points"),
    ],
  };
}

/** Both curves at even steps of bias. The step nearest each tipping point moves onto it, so the curves pass through them. */
export function addCurveTable(
  sheet: ReviewSheet,
  top: number,
  left: number,
  subject: UsableSubject,
  review: ReviewContent,
): void {
  const { index: scope, channel } = subject;
  sheet.put(top, left, "Bias", { style: COLUMN_TITLE });
  sheet.label("curve.x", scope, sheet.area(top + 1, left, CURVE_STEPS + 1));
  for (let step = 0; step <= CURVE_STEPS; step++) {
    const onTippingPoints = Object.keys(CURVES).map((kind): [string, string] => [`{${kind}Step}=${step}`, `{${kind}}`]);
    const size = step === 0 ? "0" : firstOf(onTippingPoints, `${step}*{curveStep}`);
    sheet.put(top + 1 + step, left, formula(`IF({assessed},${size},${OFF_CHART})`), { style: POINT, scope });
  }

  (Object.keys(CURVES) as TippingKind[]).forEach((kind, i) => {
    const column = left + 1 + i;
    sheet.put(top, column, CURVES[kind], { style: COLUMN_TITLE, label: `${kind}.name`, scope });
    sheet.label(`${kind}.y`, scope, sheet.area(top + 1, column, CURVE_STEPS + 1));
    const decision = { ...review.standard, breakEven: channel.breakEven };
    const fromCore = (size: number): number => probabilityCurve(channel.posterior, decision, kind, [size])[0];
    for (let row = top + 1; row <= top + 1 + CURVE_STEPS; row++) {
      const size = areaReference(sheet.area(row, left));
      const bias = kind === "spread" ? { spread: size } : { direction: size, spread: "HeldSpread" };
      const content = review.live
        ? formula(`IF({assessed},${probabilityAt(channel.posterior, bias)},${OFF_CHART})`)
        : { ...formula(size), through: fromCore };
      sheet.put(row, column, content, { style: ON_CURVE, scope });
    }
  });
}

/** The two ends of the confidence line and of the check's, and the two tipping points. */
export function addMarks(sheet: ReviewSheet, top: number, scope: number): void {
  const marks = {
    confidence: {
      name: '"Chance needed"',
      when: "TRUE",
      x: ["0", `${CURVE_STEPS}*{curveStep}`],
      y: ["Confidence", "Confidence"],
    },
    benchmark: {
      name: 'IF(ISNUMBER({error}),"Its check","No check to draw")',
      when: "ISNUMBER({error})",
      x: ["{error}", "{error}"],
      y: ["0", "1"],
    },
    tips: {
      name: 'IF({canTip},"Where it tips","Not shown to pay")',
      when: "{canTip}",
      x: ["{direction}", `IF(ISNUMBER({spread}),{spread},${OFF_CHART})`],
      y: ["Confidence", "Confidence"],
    },
  };
  sheet.put(top, 0, "Marks on the chart", { style: SECTION });
  ["Bias", "Probability"].forEach((title, i) => sheet.put(top, 1 + i, title, { style: COLUMN_TITLE }));
  Object.entries(marks).forEach(([label, mark], i) => {
    const row = top + 1 + 2 * i;
    const name = formula(`IF({assessed},${mark.name},{verdict})`);
    sheet.put(row, 0, name, { style: RULED, rowCount: 2, label: `${label}.name`, scope });
    (["x", "y"] as const).forEach((axis, column) => {
      mark[axis].forEach((end, j) => sheet.put(row + j, 1 + column, drawnIf(mark.when, end), { style: POINT, scope }));
      sheet.label(`${label}.${axis}`, scope, sheet.area(row, 1 + column, 2));
    });
  });
}
