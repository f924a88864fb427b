import type { ChannelComparison, Comparison } from "../../decisions/compare";
import type { TestFinding } from "../../decisions/experiments";
import { VERDICTS } from "../../decisions/verdict";
import { countOf, formatCount, listOf } from "../../format";
import { VERDICT_MEANINGS } from "../../reporting/caveats";
import { comparisonSentence, ownRoi } from "../../reporting/decisions/comparison";
import { findingMeaning } from "../../reporting/decisions/evidence";
import { FORMATS } from "../../reporting/number-formats";
import { blank, filledIn, firstOf, formula, literal, onlyIf } from "../formulas/compose";
import { type Content, ReviewSheet } from "../layout/sheet";
import { NOTE, TEXT, TITLE, VERDICT_TINTS } from "../layout/styles";
import { type TableColumn, addTable } from "../layout/table";
import { type ReviewContent, type UsableSubject, isUsable } from "../review";
import { gapCounts } from "../workings/benchmark";
import { DASH, inModelTerms } from "../workings/presentation";
import { type FilledPool, finds, poolsOf } from "../workings/tests";
import { BADGE, afterTestsFigure, figureStyle, ifAssessed, valueInModelTerms } from "./columns";
import { type SentResults, outOfDate } from "./sent-results";

const FINDINGS: TestFinding[] = ["clears", "loses", "below the model", "inconclusive"];
const ROI = figureStyle(FORMATS.roi);

type TestRow = FilledPool & { subject: UsableSubject };

/** The lift tests and the comparison of models, unless there is neither. */
export function evidenceSheets(review: ReviewContent, sent: SentResults): ReviewSheet[] {
  const tests = review.channels
    .filter(isUsable)
    .flatMap((subject) => poolsOf(subject).map((pool) => ({ ...pool, subject })));
  if (tests.length === 0 && !review.comparison) return [];
  const sheet = new ReviewSheet("Evidence", [132, 132, 82, 82, 82, 82, 82]);
  sheet.paragraph("Further evidence", TITLE);
  if (tests.length > 0) addTests(sheet, tests, review);
  if (review.comparison) addComparison(sheet, review.comparison, review, sent);
  return [sheet];
}

function addTests(sheet: ReviewSheet, rows: TestRow[], review: ReviewContent): void {
  const { isOfCosts } = review;
  sheet.section(
    "Lift tests",
    `A lift test changes spend in some places or weeks and not in others, so it measures what the spend really brings. The figures are ${isOfCosts ? "costs per conversion" : "returns on 1 of spend"}. The truth is within the "give or take" about two times in three. "After tests" weighs planned tests against the model, and every amount in this workbook rests on it.`,
  );
  const figure = (header: string, expression: (row: TestRow) => string | undefined): TableColumn<TestRow> => ({
    header,
    style: ROI,
    content: (row) => {
      const roi = expression(row);
      return roi ? ifAssessed(inModelTerms(roi, row.subject, review)) : DASH;
    },
  });
  const columns: TableColumn<TestRow>[] = [
    { header: "Channel", style: { bold: true }, content: ({ subject }) => subject.name },
    {
      header: "What was tested",
      content: ({ result: { kind, isNatural, count, conflict } }) =>
        `${kind === "whole" ? "All its spend" : "Extra spend"}, in ${conflict?.latest ? `the latest of ${formatCount(conflict.all.length)} that conflict` : countOf(count, isNatural ? "unplanned change" : "test")}`,
    },
    figure("Model says", ({ label, result }) => (result.modelRoi === undefined ? undefined : `{${label}.model}`)),
    figure("Test found", ({ label }) => `{${label}.roi}`),
    {
      header: "Give or take",
      style: ROI,
      content: ({ label }) =>
        ifAssessed(
          isOfCosts ? `IF({${label}.roi}>0,{target}*{${label}.se}/{${label}.roi}^2,"${DASH}")` : `{${label}.se}`,
        ),
    },
    {
      header: "After tests",
      style: { ...ROI, bold: true },
      content: ({ kind, isNatural, subject }) =>
        isNatural ? DASH : afterTestsFigure(kind === "whole" ? "{afterRoi}" : "{afterNext}", subject, review),
    },
    figure(isOfCosts ? "Target cost" : "Break-even", () => "{breakEven}"),
  ];
  addTable(sheet, columns, rows, { scopeOf: ({ subject }) => subject.index, below: (row) => [meaningOf(row)] });
  addSharedGap(sheet, review);
}

function meaningOf(pool: FilledPool): Content {
  const stillAbove = " It also shows that the model is too generous.";
  const meaning = firstOf(
    FINDINGS.map((finding) => [finds(pool, finding), literal(findingMeaning(finding, pool.result))]),
    '""',
  );
  const remark = onlyIf(`AND({${pool.label}.below},${finds(pool, "clears")})`, literal(stillAbove));
  const unassessed = "The channel cannot be assessed. The Reasons sheet says why.";
  return {
    ...formula(`IF({assessed},${meaning}&${remark},${literal(unassessed)})`),
    roomFor: [findingMeaning("clears", pool) + stillAbove, findingMeaning("below the model", pool)],
  };
}

/** What the tests say of the channels that have none. */
function addSharedGap(sheet: ReviewSheet, { gaps, channels }: ReviewContent): void {
  const usable = channels.filter(isUsable);
  if (gaps.length === 0 || usable.length < 2) return;
  const counts = (percent: string): string =>
    `Taken together, the tests come out ${percent}% worse than the model. That error is held against every channel that no test has settled.`;
  const unclear =
    "Taken together, the tests do not show clearly that the model is too generous, so they are not held against the other channels.";
  const largest = `MAX(${gaps.map((_, i) => `IF(${gapCounts(i)},{gap${i}},0)`)})`;
  const told = `IF(${largest}>0,${filledIn(counts(blank(`ROUND(100*${largest},0)`)))},${literal(unclear)})`;
  sheet.together(() => {
    sheet.gap(6);
    const content = { ...formula(onlyIf("{confidenceOk}", told)), roomFor: [counts("100"), unclear] };
    sheet.paragraph(content, TEXT, { scope: usable[0].index });
  });
}

function addComparison(sheet: ReviewSheet, comparison: Comparison, review: ReviewContent, sent: SentResults): void {
  const { models, channels } = comparison;
  sheet.section(
    "Do the models agree?",
    sent.shown(
      `Each channel was judged in ${countOf(models.length, "model")}: ${listOf(models, 3)}. A conclusion is safer if it holds in all of them, though models can share an error.`,
      outOfDate("the models were compared"),
    ),
  );
  const extreme = (header: string, pick: (a: number, b: number) => number): TableColumn<ChannelComparison> => ({
    header,
    style: ROI,
    content: ({ assessed }) => {
      const figures = assessed
        .map((view) => valueInModelTerms(ownRoi(view), view.judgement.channel.target))
        .filter((figure) => typeof figure === "number");
      return figures.length > 0 ? figures.reduce((a, b) => pick(a, b)) : DASH;
    },
  });
  const measure = review.isOfCosts ? "cost" : "return";
  const columns: TableColumn<ChannelComparison>[] = [
    { header: "Channel", style: { bold: true }, content: ({ name }) => name },
    { header: "Worst verdict", style: BADGE, tints: VERDICT_TINTS, content: ({ verdict }) => sent.shown(verdict) },
    {
      header: "Shown to pay in",
      span: 3,
      style: { align: "center" },
      content: ({ favourable, assessed }) =>
        sent.shown(`${formatCount(favourable)} of ${countOf(assessed.length, "model")}`),
    },
    extreme(`Lowest ${measure}`, Math.min),
    extreme(`Highest ${measure}`, Math.max),
  ];
  addTable(sheet, columns, channels, { below: (channel) => [sent.shown(comparisonSentence(channel, "pane"), "")] });
  const mentioned = new Set(channels.flatMap(({ views }) => views.map(({ judgement }) => judgement.verdict)));
  const key = [...VERDICTS].reverse().filter((verdict) => mentioned.has(verdict));
  sheet.together(() => {
    sheet.gap(4);
    sheet.paragraph(key.map((verdict) => `${verdict}: ${VERDICT_MEANINGS[verdict]}`).join("\n"), NOTE);
  });
}
