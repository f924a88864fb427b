import { FORMATS } from "../../reporting/number-formats";
import { benchmarkLabel } from "../../reporting/verdict-table";
import { type Content, ReviewSheet } from "../layout/sheet";
import { INPUT, NOTE, SMALL_SIZE, type Style, TEXT, TITLE } from "../layout/styles";
import { type TableColumn, addTable } from "../layout/table";
import { type ReviewContent, type ReviewSubject, type UsableSubject, ifUsable, isUsable } from "../review";
import { ANY_EFFECT, INPUT_PROBLEMS, NO_BENCHMARK, UNBOUNDED, breakEvenAsTyped } from "../workings/inputs";
import { NAME_COLUMN, ROOM_COLUMN, VERDICT_COLUMN, checkColumn } from "./columns";

const LIVE =
  "Change a blue cell, and every verdict, sentence and chart follows. Actions, a plan, a comparison and the worth of tests are then marked out of date.";
const VALUES_ONLY = "This copy holds values only. Changing a cell recalculates nothing.";
const TESTS_LEFT_OUT = "Verdicts at other assumptions would need the lift tests, which the sender left out.";

/** Everything that the recipient can change, beside what it does to the verdicts. */
export function inputsSheet(review: ReviewContent): ReviewSheet {
  const { live, leftOut, channels } = review;
  const sheet = new ReviewSheet("Inputs", [140, 72, 116, 82, 98, 56, 110]);
  sheet.paragraph(live ? "Try other assumptions" : "The assumptions", TITLE);
  sheet.paragraph(live ? LIVE : VALUES_ONLY, TEXT);
  if (leftOut.includes("the lift tests")) sheet.paragraph(TESTS_LEFT_OUT, TEXT);
  sheet.gap(6);
  addStandard(sheet, review);
  sheet.gap(10);
  addTable(sheet, columnsOf(review), channels, { size: SMALL_SIZE, scopeOf: ({ index }) => index });
  sheet.together(() => sheet.paragraph(explanation(review), NOTE));
  for (const { index } of live ? channels.filter(isUsable) : []) {
    const area = sheet.labels.get(`breakEvenInput@${index}`);
    const rule = `IF(ISNUMBER(@),@>0,@="${ANY_EFFECT}")`;
    if (area) sheet.validations.push({ area, rule, message: INPUT_PROBLEMS.breakEvenOk });
  }
  return sheet;
}

function addStandard(sheet: ReviewSheet, { live, standard }: ReviewContent): void {
  const inputs = [
    {
      label: "Confidence",
      title: "Confidence required",
      value: standard.confidence,
      meaning: "The chance of paying that a channel must exceed.",
      check: { rule: "AND(ISNUMBER(@),@>0.5,@<1)", message: INPUT_PROBLEMS.confidenceOk },
    },
    {
      label: "HeldSpread",
      title: "Allowance for noise",
      value: standard.heldSpread,
      meaning:
        'An error either way that is allowed for on top of any overstatement. Analysts call it the "held spread".',
      check: { rule: "AND(ISNUMBER(@),@>=0)", message: INPUT_PROBLEMS.heldSpreadOk },
    },
  ];
  const style: Style = { align: "center", bold: true, numberFormat: FORMATS.level, ...(live && INPUT) };
  for (const { label, title, value, meaning, check } of inputs) {
    const row = sheet.nextRow;
    sheet.put(row, 0, title, { style: { bold: true } });
    const area = sheet.put(row, 1, value, { style, label });
    sheet.putAcross(row, 2, meaning, { ...NOTE, indent: 1, vertical: "center" });
    if (live) sheet.validations.push({ area, ...check });
  }
}

type Column = TableColumn<ReviewSubject>;

function columnsOf(review: ReviewContent): Column[] {
  const { live, isOfCosts } = review;
  const input = (
    header: string,
    label: string,
    style: Style,
    content: (subject: UsableSubject) => Content,
  ): Column => ({
    header,
    label,
    style,
    styleOf: (subject) => (live && isUsable(subject) ? INPUT : undefined),
    content: ifUsable(content),
  });
  const figure = (numberFormat: string): Style => ({ align: "center", numberFormat });
  return [
    NAME_COLUMN,
    input(isOfCosts ? "Target cost" : "Break-even", "breakEvenInput", figure(FORMATS.roi), ({ channel }) =>
      breakEvenAsTyped(channel, review),
    ),
    input(
      "Known factor",
      "nameInput",
      { numberFormat: "@", indent: 1 },
      (each) => benchmarkLabel(each.sentBenchmark) || undefined,
    ),
    input("Error it suggests", "biasInput", figure(FORMATS.bias), (each) => each.sentBenchmark?.bias ?? NO_BENCHMARK),
    VERDICT_COLUMN,
    ROOM_COLUMN,
    checkColumn(),
  ];
}

function explanation({ isOfCosts }: ReviewContent): string {
  return [
    isOfCosts
      ? "Target cost: the most that one conversion may cost."
      : "Break-even: the return at which a channel pays for itself. That is 1 ÷ the margin, so 2.50 for a margin of 40%.",
    `Known factor: something measured that moves both budgets and sales, such as price. Its error is the share of the channel's credited sales that a hidden factor just as strong would explain: a percentage, "${UNBOUNDED}" or "${NO_BENCHMARK}". It is not an industry norm.`,
    "The Summary explains each verdict.",
  ].join("\n");
}
