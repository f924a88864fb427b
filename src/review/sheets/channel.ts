import { knownPrior } from "../../study/study";
import { freeSheetName } from "../../references";
import { FORMATS } from "../../reporting/number-formats";
import { formula } from "../formulas/compose";
import { type Content, Sheet } from "../layout/sheet";
import { ALARM, FIGURE, NOTE, RULED, SECTION, TEXT, TITLE, VERDICT_TINTS } from "../layout/styles";
import { type Review, type UsableSubject, isUsable } from "../review";
import { CHECK } from "../workings/checks";
import { sentencesToFit } from "../workings/wording";
import { addCurveTable, addMarks, curvesChart } from "./channel-curves";
import { notesOn } from "./notes";
import { BENCHMARK_BIAS, SPREAD_TIPPING_POINT, shown } from "./summary-table";

const CHART_HEIGHT = 340;
const READING =
  "The decision stands while a curve is above the confidence line, and changes where it first meets it. A benchmark is an overstatement, so read it against the curve on direction.";

/** A page for each subject that can be assessed, named after it as nearly as a sheet can be. */
export function channelSheets(review: Review, taken: string[]): Sheet[] {
  const names = [...taken];
  return review.subjects.filter(isUsable).map((subject) => {
    // Programs disagree on how to quote these in a chart's references.
    const name = freeSheetName(subject.name.replace(/['"!,]/g, " "), names);
    names.push(name);
    return channelSheet(name, subject, review);
  });
}

function channelSheet(name: string, subject: UsableSubject, review: Review): Sheet {
  const scope = subject.index;
  const sheet = new Sheet(name, [180, 90, 90, 40, 100, 120, 120], { onePage: true });
  sheet.paragraph(subject.name, TITLE);
  const area = sheet.put(sheet.nextRow, 0, formula("{verdict}"), {
    style: { size: 12, bold: true, align: "center" },
    scope,
  });
  sheet.growRow(area.row, 24);
  sheet.highlights.push({ area, tints: VERDICT_TINTS });
  sheet.gap(6);
  sheet.paragraph(formula("{sentence}"), { ...TEXT, size: 11 }, { scope, roomFor: sentencesToFit(subject, review) });
  sheet.gap(6);
  sheet.charts.push(curvesChart(sheet.nextRow, sheet.widthOf(0, sheet.widths.length) - 2, CHART_HEIGHT, scope));
  sheet.gap(CHART_HEIGHT + 6);
  sheet.paragraph(READING, NOTE);
  sheet.gap(6);

  const top = sheet.nextRow;
  addFigures(sheet, top, subject, review);
  addMarks(sheet, sheet.nextRow + 1, scope);
  addCurveTable(sheet, top, 4, subject, review);
  const notes = notesOn(subject);
  if (notes.length > 0) sheet.heading("Notes");
  for (const note of notes) sheet.paragraph(note, TEXT);
  return sheet;
}

function addFigures(sheet: Sheet, top: number, { channel, index: scope }: UsableSubject, { live }: Review): void {
  const prior = knownPrior(channel);
  const figures: [title: string, content: Content, numberFormat?: string][] = [
    ["ROI", shown("{estimate}"), FORMATS.roi],
    ["Break-even", shown("{breakEven}"), FORMATS.roi],
    [
      "Cost at break-even",
      channel.target === undefined ? undefined : shown('IFERROR({target}/{breakEven},"any")'),
      FORMATS.roi,
    ],
    ["Probability with no bias", shown("{probability}"), FORMATS.probability],
    ["Tips on direction", shown("{direction}"), FORMATS.bias],
    ["Tips on spread", shown(SPREAD_TIPPING_POINT), FORMATS.bias],
    ["Benchmark bias", shown(BENCHMARK_BIAS), FORMATS.bias],
    ["Prior's variance removed", prior && shown("{contraction}"), FORMATS.share],
    ["Prior's own probability", prior?.distribution && shown("{priorProbability}"), FORMATS.probability],
    ["Check against Leeway", live ? formula("{check}") : undefined],
  ];
  sheet.put(top, 0, "Figures", { style: SECTION, columnCount: 3 });
  figures
    .filter(([, content]) => content !== undefined)
    .forEach(([title, content, numberFormat], i) => {
      sheet.put(top + 1 + i, 0, title, { style: RULED });
      const area = sheet.put(top + 1 + i, 1, content, { style: { ...FIGURE, numberFormat }, columnCount: 2, scope });
      if (!numberFormat) sheet.highlights.push({ area, tints: { [CHECK.differs]: ALARM } });
    });
}
