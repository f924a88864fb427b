import { type Advice, adviceFor } from "../../decisions/actions";
import { isAssessed } from "../../decisions/judge";
import { listOf } from "../../format";
import { requestsFor, testsToRun } from "../../reporting/decisions/requests";
import { requestSentences } from "../../reporting/geo/designs";
import { FORMATS } from "../../reporting/number-formats";
import { ReviewSheet } from "../layout/sheet";
import { NOTE, TEXT, TITLE } from "../layout/styles";
import { type TableColumn, addTable } from "../layout/table";
import type { ReviewContent } from "../review";
import { DASH } from "../workings/presentation";
import { figureStyle, inCurrency } from "./columns";
import { type SentResults, outOfDate } from "./sent-results";

const MOST_NAMES = 8;
const TESTS_LEFT_OUT = "The sender has lift tests, and left them out. Ask for those before you commission another.";

/** What to ask for, and where an experiment would do the most. */
export function requestsSheet(review: ReviewContent, sent: SentResults): ReviewSheet {
  const sheet = new ReviewSheet("Requests", [40, 190, 144, 150, 150]);
  sheet.paragraph("What to ask for next", TITLE);
  addRequests(sheet, review);
  // A ranking that knows nothing of the sender's tests would ask for them to be run again.
  if (review.leftOut.includes("the lift tests")) {
    sheet.section("Tests worth running");
    sheet.together(() => sheet.paragraph(TESTS_LEFT_OUT, TEXT));
  } else addTestsToRun(sheet, review, sent);
  addDesign(sheet, review, sent);
  return sheet;
}

function addRequests(sheet: ReviewSheet, { report, study, leftOut, advice }: ReviewContent): void {
  const requests = requestsFor(report.channels, {
    tool: study.provenance?.tool,
    wantsSpend: !leftOut.includes("the spend"),
    wantsActions: advice !== undefined,
  });
  sheet.section("Missing information");
  if (requests.length === 0)
    return sheet.together(() => sheet.paragraph("Nothing that could change a verdict was missing.", TEXT));
  const isAll = (names: string[]): boolean => names.length > 1 && names.length === report.channels.length;
  addTable(
    sheet,
    [
      { header: "Ask for", span: 2, style: { bold: true }, content: ({ what }) => what },
      {
        header: "For",
        span: 3,
        content: ({ channels }) => (isAll(channels) ? "Every channel" : listOf(channels, MOST_NAMES)),
      },
    ],
    requests,
    { below: ({ why }) => [why] },
  );
}

function addTestsToRun(sheet: ReviewSheet, review: ReviewContent, sent: SentResults): void {
  const advice = review.advice ?? adviceFor(review.report);
  const ranked = testsToRun(advice);
  const hasWorth = ranked.some(({ test }) => test?.worth !== undefined);
  const lacking = ranked.some(({ judgement }) => judgement.channel.spend === undefined) ? "the spend" : "a break-even";
  const order = hasWorth
    ? "Each is ranked by the most that it could save, by stopping spend that loses money or keeping spend that pays. Pay less than that for it."
    : `Without ${lacking}, what ${ranked.length === 1 ? "this test is" : "these tests are"} worth cannot be worked out.`;
  const introduction =
    ranked.length > 0
      ? `A lift test measures by experiment what a channel really brings. ${order}`
      : "No test is likely to change a decision on the channels that can be assessed.";
  sheet.section("Tests worth running", sent.shown(introduction, outOfDate("the tests were ranked")));
  if (ranked.length === 0) return sheet.together(() => {});

  const money = figureStyle(FORMATS.money);
  const worthColumns: TableColumn<Advice>[] = [
    {
      header: inCurrency("Spend", review),
      style: money,
      content: ({ judgement }) => sent.shown(judgement.channel.spend ?? DASH),
    },
    {
      header: inCurrency("Could save up to", review),
      style: money,
      content: ({ test }) => sent.shown(test?.worth === undefined ? DASH : Number(test.worth.toPrecision(3))),
    },
  ];
  const name: TableColumn<Advice> = {
    header: "Channel",
    span: hasWorth ? 1 : 4,
    style: { bold: true },
    content: ({ judgement }) => sent.shown(judgement.channel.name),
  };
  const rank: TableColumn<Advice> = { header: "Rank", content: (each) => ranked.indexOf(each) + 1 };
  const precision: TableColumn<Advice> = {
    header: `Must measure the ${review.isOfCosts ? "cost" : "return"} to within`,
    style: figureStyle(`"±"${review.isOfCosts ? FORMATS.share : FORMATS.roi}`),
    content: ({ test, judgement }) => {
      const scale = review.isOfCosts && isAssessed(judgement) ? judgement.afterTests.roi.posterior.estimate : 1;
      return sent.shown(test && scale > 0 ? test.seNeeded / scale : DASH);
    },
  };
  addTable(sheet, hasWorth ? [rank, name, ...worthColumns, precision] : [name, precision], ranked);
  sheet.together(() =>
    sheet.paragraph('Whoever designs the test will know the last column as its "standard error".', NOTE),
  );
}

function addDesign(sheet: ReviewSheet, { design, currency }: ReviewContent, sent: SentResults): void {
  if (!design) return;
  const [first, ...rest] = requestSentences(design, currency);
  sheet.section("A regional test", sent.shown(first, outOfDate("the test was designed")));
  sheet.together(() => rest.forEach((text) => sheet.paragraph(text, TEXT)));
}
