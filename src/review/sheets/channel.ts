import { REPORTED_LEVEL } from "../../decisions/judge";
import { formatLevel, shorten } from "../../format";
import { freeSheetName } from "../../references";
import { FORMATS } from "../../reporting/number-formats";
import { knownPrior } from "../../study/study";
import { firstOf, formula } from "../formulas/compose";
import { type Content, ReviewSheet } from "../layout/sheet";
import { ALARM, FIGURE, NOTE, RULED, SECTION, type Style, TEXT, TITLE, VERDICT_TINTS } from "../layout/styles";
import { type ReviewContent, type UsableSubject, isUsable } from "../review";
import { CHECK } from "../workings/checks";
import { NOT_FOUND } from "../workings/figures";
import { NO_BENCHMARK, UNBOUNDED } from "../workings/inputs";
import { inModelTerms } from "../workings/presentation";
import { liveSentence } from "../workings/wording";
import { addCurveTable, addMarks, curvesChart } from "./channel-curves";
import { CHECKED_AGAINST, ifAssessed, titleOf } from "./columns";
import { notesOn } from "./notes";

const CHART_HEIGHT = 330;
const LONGEST_TITLE = 120;
const REMARK: Style = { ...NOTE, ...RULED, indent: 1, vertical: "center" };
const READING =
  "The channel is shown to pay while the blue curve is above the dashed grey line. Where they meet is its room for error. The green curve is for an error that could go either way.";

/** A portfolio's sum over only some channels is shown only when it overturns, or it would look like a check passed. */
function benchmarkBias({ isPortfolio }: UsableSubject): string {
  const isPartial = isPortfolio ? 'AND(NOT({sound}),{verdict}<>"overturned")' : "FALSE";
  return firstOf(
    [
      [isPartial, `"${NO_BENCHMARK}"`],
      ["{unbounded}", `"${UNBOUNDED}"`],
      ["ISNUMBER({bias})", "{bias}"],
    ],
    `"${NO_BENCHMARK}"`,
  );
}

/** A page for each subject that can be assessed, named after it as nearly as a sheet can be. */
export function channelSheets(review: ReviewContent, taken: string[]): ReviewSheet[] {
  const names = [...taken];
  return review.subjects.filter(isUsable).map((subject) => {
    // Programs disagree on how to quote these in a chart's references.
    const name = freeSheetName(titleOf(subject).replace(/['"!,]/g, " "), names);
    names.push(name);
    return channelSheet(name, subject, review);
  });
}

function channelSheet(name: string, subject: UsableSubject, review: ReviewContent): ReviewSheet {
  const scope = subject.index;
  const sheet = new ReviewSheet(name, [180, 120, 90, 14, 90, 90, 90], { onePage: true });
  sheet.paragraph(shorten(titleOf(subject), LONGEST_TITLE), TITLE);
  const row = sheet.nextRow;
  const area = sheet.put(row, 0, formula("{verdict}"), { style: { size: 12, bold: true, align: "center" }, scope });
  sheet.put(row, 1, `${CHECKED_AGAINST}:`, { style: { align: "right" } });
  sheet.put(row, 2, ifAssessed("{against}"), { columnCount: sheet.widths.length - 2, scope });
  sheet.growRow(row, 24);
  sheet.highlights.push({ area, tints: VERDICT_TINTS, checkColumn: 2 });
  sheet.gap(6);
  sheet.paragraph(liveSentence(subject, review), { ...TEXT, size: 11 }, { scope });
  sheet.gap(6);
  sheet.charts.push(curvesChart(sheet.nextRow, sheet.widthOf(0, sheet.widths.length) - 2, CHART_HEIGHT, scope));
  sheet.gap(CHART_HEIGHT + 6);
  sheet.paragraph(READING, NOTE);
  sheet.gap(6);
  addFigures(sheet, subject, review);
  const notes = notesOn(subject);
  if (notes.length > 0) sheet.heading("Notes");
  for (const note of notes) sheet.paragraph(note, TEXT);

  sheet.page.printedRows = sheet.nextRow;
  sheet.heading("What the chart draws (not printed)");
  const top = sheet.nextRow;
  addMarks(sheet, top, scope);
  addCurveTable(sheet, top, 4, subject, review);
  return sheet;
}

type Figure = [title: string, expression: string | false | undefined, numberFormat: string, meaning: string];

function figuresOf(subject: UsableSubject, review: ReviewContent): Figure[] {
  const { channel } = subject;
  const prior = knownPrior(channel);
  const level = formatLevel(REPORTED_LEVEL);
  const { isOfCosts } = review;
  const { roi, bias, probability } = FORMATS;
  const roiMeaning = isOfCosts
    ? "The sender's target cost over that cost."
    : "What 1 of spend brings back, in the model.";
  const byPrior = prior?.distribution && "{priorProbability}";
  return [
    ["Cost per conversion", isOfCosts && inModelTerms("{estimate}", subject, review), roi, "The model's estimate."],
    ["ROI", "{estimate}", roi, roiMeaning],
    [`${level} low`, "{low}", roi, `The model is ${level} sure that the ROI is above this`],
    [`${level} high`, "{high}", roi, "and below this."],
    ["Break-even", "{breakEven}", roi, "The ROI at which it pays for itself."],
    ["Probability", "{probability}", probability, "That it pays, if the model has no hidden bias."],
    ["Tips on direction", "{direction}", bias, "Its room for error: the overstatement that undoes it."],
    ["Tips on spread", `IFERROR({spread},"${NOT_FOUND}")`, bias, "The same for an error that could go either way."],
    ["Benchmark bias", benchmarkBias(subject), bias, "The largest overstatement that a factor or a test suggests."],
    ["Marginal ROI", channel.marginal && "{nextMean}", roi, "The same as the ROI, for 1 more of spend."],
    ["Contraction", prior && "{contraction}", FORMATS.share, "How much of the starting uncertainty the data removed."],
    ["Prior probability", byPrior, probability, "That it pays, by the starting assumption alone."],
  ];
}

/** Under the names that the add-in's functions give them. */
function addFigures(sheet: ReviewSheet, subject: UsableSubject, review: ReviewContent): void {
  const add = (title: string, content: Content, numberFormat: string | undefined, meaning: string): void => {
    const row = sheet.nextRow;
    sheet.put(row, 0, title, { style: RULED });
    const area = sheet.put(row, 1, content, { style: { ...FIGURE, numberFormat }, scope: subject.index });
    sheet.putAcross(row, 2, meaning, REMARK);
    if (!numberFormat) sheet.highlights.push({ area, tints: { [CHECK.differs]: ALARM } });
  };
  sheet.paragraph("For an analyst", SECTION);
  for (const [title, expression, numberFormat, meaning] of figuresOf(subject, review))
    if (expression) add(title, ifAssessed(expression), numberFormat, meaning);
  if (review.live)
    add("Check against Leeway", formula("{check}"), undefined, "Whether these formulas give the add-in's own result.");
}
