import { decisionOf } from "../bias/decision";
import type { StandardOfProof } from "../decisions/judge";
import { refuse } from "../refusal";
import type { Study } from "../study/study";
import { calculate } from "./formulas/calculate";
import { Book } from "./layout/book";
import { type ReviewContent, contentOf } from "./review";
import type { ReviewOptions } from "./review-options";
import { channelSheets } from "./sheets/channel";
import { dataSheet } from "./sheets/data";
import { countOfValues, drawsSheets } from "./sheets/draws";
import { evidenceSheets } from "./sheets/evidence";
import { inputsSheet } from "./sheets/inputs";
import { methodSheet } from "./sheets/method";
import { reasonsSheet } from "./sheets/reasons";
import { requestsSheet } from "./sheets/requests";
import { searchesSheets } from "./sheets/searches";
import { SentResults } from "./sheets/sent-results";
import { REVIEW_TITLE, summarySheet } from "./sheets/summary";
import { withhold } from "./withhold";
import { workingsSheet } from "./workings/workings";
import { writeXlsx } from "./xlsx/write-xlsx";

export type { ReviewOptions };

/** Past these, every change of an input would keep the recipient waiting. */
export const LIVE_LIMITS = { channels: 100, values: 300_000 } as const;

const CALCULATING_SHARE = 0.5;

/**
 * An xlsx file of the study's verdicts that recalculates without the add-in. Pass the whole study, whatever the
 * options leave out, since that may still count against the rest. `onProgress` runs from 0 to 1.
 */
export async function reviewWorkbook(
  study: Study,
  standard: StandardOfProof,
  options: ReviewOptions,
  onProgress: (share: number) => void = () => {},
): Promise<Uint8Array> {
  decisionOf(standard);
  const { date } = options;
  const disclosure = withhold(study, standard, options);
  // At other inputs, tests that the file does not hold could overturn a verdict that its formulas would pass.
  const valuesOnly = options.valuesOnly || disclosure.leftOut.includes("the lift tests");
  const review = contentOf(disclosure, date, !valuesOnly);
  if (review.live) checkLiveLimits(review);

  const sent = new SentResults(review);
  const front = [
    summarySheet(review, sent),
    reasonsSheet(review, sent),
    ...evidenceSheets(review, sent),
    requestsSheet(review, sent),
    inputsSheet(review),
  ];
  const workings = [workingsSheet(review), dataSheet(review), sent.sheet];
  if (review.live) workings.push(...searchesSheets(review), ...drawsSheets(review));
  for (const sheet of workings) sheet.page.hidden = true;
  const back = [methodSheet(review), ...workings];
  const taken = [...front, ...back].map(({ name }) => name);
  const book = new Book([...front, ...channelSheets(review, taken), ...back]);

  calculate(book, (share) => onProgress(share * CALCULATING_SHARE));
  const file = await writeXlsx(
    book,
    { title: REVIEW_TITLE, footer: `Made with Leeway on ${date}`, valuesOnly },
    (share) => onProgress(CALCULATING_SHARE + share * (1 - CALCULATING_SHARE)),
  );
  onProgress(1);
  return file;
}

function checkLiveLimits(review: ReviewContent): void {
  const counts = { channels: review.channels.length, values: countOfValues(review) };
  for (const kind of ["channels", "values"] as const)
    if (counts[kind] > LIVE_LIMITS[kind])
      refuse({ code: "tooLargeForFormulas", count: counts[kind], most: LIVE_LIMITS[kind], of: kind });
}
