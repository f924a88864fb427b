import { decisionOf } from "../bias/decision";
import type { Standard } from "../decisions/judge";
import type { Study } from "../study/study";
import { formatCount } from "../format";
import { refuse } from "../refusal";
import { calculate } from "./formulas/calculate";
import { Book } from "./layout/book";
import { type Review, reviewOf } from "./review";
import type { ReviewOptions } from "./review-options";
import { channelSheets } from "./sheets/channel";
import { dataSheet } from "./sheets/data";
import { countOfValues, drawsSheets } from "./sheets/draws";
import { methodSheet } from "./sheets/method";
import { requestsSheet } from "./sheets/requests";
import { searchesSheets } from "./sheets/searches";
import { TITLE_TEXT, summarySheet } from "./sheets/summary";
import { withhold } from "./withhold";
import { workingsSheet } from "./workings/workings";
import { writeXlsx } from "./xlsx/write-xlsx";

export type { ReviewOptions };

/** Past these, every change of an input would keep the recipient waiting. */
export const LIVE_LIMITS = { channels: 100, values: 300_000 } as const;

const CALCULATING_SHARE = 0.5;

/** An xlsx file of the study's verdicts that recalculates without the add-in. `onProgress` runs from 0 to 1. */
export async function reviewWorkbook(
  study: Study,
  standard: Standard,
  options: ReviewOptions,
  onProgress: (share: number) => void = () => {},
): Promise<Uint8Array> {
  decisionOf(standard);
  const { date, valuesOnly } = options;
  const review = reviewOf({ ...withhold(study, options), standard, date, live: !valuesOnly });
  if (review.live) checkLiveLimits(review);

  const front = [summarySheet(review), requestsSheet(review)];
  const back = [methodSheet(review), dataSheet(review), workingsSheet(review)];
  if (review.live) back.push(...searchesSheets(review), ...drawsSheets(review));
  const taken = [...front, ...back].map(({ name }) => name);
  const book = new Book([...front, ...channelSheets(review, taken), ...back]);

  calculate(book, (share) => onProgress(share * CALCULATING_SHARE));
  const file = await writeXlsx(
    book,
    { title: TITLE_TEXT, footer: `Made with Leeway on ${date}`, valuesOnly },
    (share) => onProgress(CALCULATING_SHARE + share * (1 - CALCULATING_SHARE)),
  );
  onProgress(1);
  return file;
}

function checkLiveLimits(review: Review): void {
  const sizes = [
    [review.channels.length, LIVE_LIMITS.channels, "channels"],
    [countOfValues(review), LIVE_LIMITS.values, "draws and fitted quantiles"],
  ] as const;
  for (const [count, most, noun] of sizes) {
    if (count > most)
      refuse(
        `${formatCount(count)} ${noun} is over the limit of ${formatCount(most)} for a workbook with live formulas. Choose fewer channels, or export values only.`,
      );
  }
}
