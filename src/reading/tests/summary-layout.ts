import { checkInside, checkLevel } from "../../bias/skewed-curve";
import { normalQuantile } from "../../numerics/distributions";
import { refuse } from "../../refusal";
import { type Cell, textOf } from "../cells";
import type { ChannelRows } from "../channel-rows";
import {
  CAUTIOUS_LEVEL,
  type StatedEstimate,
  type UncertaintyColumns,
  estimatesIn,
  figuresIn,
  splitEstimate,
  uncertaintyAmong,
} from "../table/figures";
import { type LabelledColumn, placeOf } from "../table/labelled-table";
import { saysPercent } from "../table/labels";
import { statisticOf, wordsOf } from "../table/statistic-headers";
import type { TestAt, TestFigures } from "./test-figures";

/** What a column is about, in the order in which they are preferred as the test's result. */
const RESULTS = ["return", "lift", "cost", "unnamed", "relative"] as const;
type Quantity = (typeof RESULTS)[number] | "spend" | "other";

/** The first that matches a header's words wins: `Model ROI` is not the test's, and `Cost per order` is no spend. */
const QUANTITIES: [Quantity, RegExp][] = [
  [
    "other",
    /\b(model(l?ed)?|mmm|prior|posterior|predicted|expected|target|hurdle|break|platform|reported|attributed|gap|date|start|end|control|baseline|detectable|mde|power)\b/,
  ],
  ["cost", /\b(i?cp[aiol]k?|i?cac|cpic)\b|\bcost per\b/],
  ["return", /\b(i|m|mi)? ?(roi|roas)\b|\breturn\b/],
  ["spend", /\b(spend|spent|cost|investment|budget|ausgaben|kosten|depenses?|gasto|inversion)\b/],
  ["relative", /\b(relative|rel)\b/],
  [
    "lift",
    /\b(incremental|incr?|increment|(up)?lift|att|effect|impact|extra|additional|inkrementell\w*|mehrumsatz|zusatz\w*)\b/,
  ],
  [
    "unnamed",
    /^(test |measured |observed |point |experiment )?(estimate|result|value)?$|^(test|measured|observed|experiment)$/,
  ],
];
const CONVERSIONS = /\b(conversions?|orders?|leads?|installs?|sign ?ups?|purchases?|acquisitions?|customers?|units)\b/;
/** The highest level in common use. */
const BOLDEST_LEVEL = 0.95;

interface Result {
  quantity: Quantity;
  centre: LabelledColumn;
  uncertainty: UncertaintyColumns;
}

export function isSummaryHeader(header: Cell): boolean {
  return (
    typeof header === "string" && (statisticOf(header).statistic !== undefined || quantityOf(header) !== undefined)
  );
}

/** An ROI or a cost with its error or interval; or an incremental outcome with its own, and the spend that bought it. */
export function summaryTests(table: ChannelRows, givenLevel: number | undefined): TestAt {
  const { quantity, centre, uncertainty } = resultIn(table);
  if (quantity === "relative") refuse({ code: "testIsRelative", header: centre.label });
  const spend = table.columns.find((column) => isCentre(column) && quantityOf(column.header) === "spend");
  if (quantity === "lift" && !spend) refuse({ code: "liftWithoutSpend", header: centre.label });
  if (!hasError({ centre, uncertainty })) refuse({ code: "testsWithoutError", header: centre.label });

  const isPercent = quantity === "return" && saysPercent(`${centre.label} ${centre.unit}`);
  const estimateAt = estimatesIn(
    table,
    { centre, ...uncertainty },
    quantity === "lift" ? "money" : isPercent ? "points" : "any",
  );
  const spendAt = figuresIn(table, quantity === "lift" ? spend : undefined, "money");
  const levelAt = figuresIn(
    table,
    table.columns.find(({ label }) => /^((confidence|ci|interval) )?(level|confidence)$/.test(wordsOf(label))),
  );
  const words = wordsOf(centre.label);
  return (row): TestFigures => {
    const stated = estimateAt(row);
    const place = placeOf(table, row, centre);
    if (stated.centre === undefined) refuse({ code: "figureMissing", header: centre.label, place });
    const per = quantity === "lift" ? spendAt(row) || refuse({ code: "testWithoutSpend", place }) : 1;
    const ownLevel = levelAt(row) || undefined;
    const level =
      uncertainty.level ??
      statisticOf(centre.header).share ??
      (ownLevel && ownLevel > 1 ? ownLevel / 100 : ownLevel) ??
      givenLevel;
    const [se, tightest] = errorsOf({ ...stated, centre: stated.centre }, level).map((error) => error / Math.abs(per));
    return {
      measure: quantity === "cost" ? "cost" : quantity === "lift" && CONVERSIONS.test(words) ? "conversions" : "return",
      value: stated.centre / per,
      se,
      tightestSe: tightest,
      isMarginal: /\b(marginal|mi? ?(roi|roas))\b/.test(words) || undefined,
    };
  };
}

/** The error, and with an interval of unknown level also the smallest that it could be. */
function errorsOf({ centre, sd, low, high }: StatedEstimate & { centre: number }, level: number | undefined): number[] {
  if (sd || low === undefined || high === undefined || (low === 0 && high === 0)) return [sd ?? 0];
  checkInside(centre, { low, high });
  if (level !== undefined) checkLevel(level);
  const levels = level === undefined ? [CAUTIOUS_LEVEL, BOLDEST_LEVEL] : [level];
  return levels.map((each) => (high - low) / (2 * normalQuantile((1 + each) / 2)));
}

/** The best figure that has an error, or else the best figure. */
function resultIn({ columns }: ChannelRows): Result {
  const centres = columns.filter((column) => isCentre(column) && quantityOf(column.header) !== undefined);
  const results = RESULTS.flatMap((quantity) =>
    centres
      .filter((centre) => quantityOf(centre.header) === quantity)
      .map((centre) => ({
        quantity,
        centre,
        uncertainty: uncertaintyAmong(
          columns.filter((column) => !isCentre(column) && centreOf(column, centres) === centre),
        ),
      })),
  );
  return results.find(hasError) ?? results[0] ?? refuse({ code: "testsWithoutResult" });
}

/** An error belongs to the figure that it names. A bare one belongs to the nearest on its left that could be a result. */
function centreOf(error: LabelledColumn, centres: LabelledColumn[]): LabelledColumn | undefined {
  const { subject } = statisticOf(error.header);
  const quantity = quantityOf(error.header);
  const isBare = quantity === "unnamed" || quantity === undefined;
  const candidates = centres.filter(({ header }) => {
    const other = quantityOf(header);
    if (!isBare) return other === quantity;
    // "Test SE" is never the model's.
    return (
      other !== "spend" && (other !== "other" || (subject === "" && /\b(roi|roas)\b/.test(wordsOf(textOf(header)))))
    );
  });
  return (
    candidates.find(({ header }) => !isBare && statisticOf(header).subject === subject) ??
    candidates.findLast(({ position }) => position < error.position) ??
    candidates[0]
  );
}

function hasError({ centre, uncertainty: { sd, low, interval } }: Pick<Result, "centre" | "uncertainty">): boolean {
  return (sd ?? low ?? interval) !== undefined || centre.cells.some((cell) => splitEstimate(cell));
}

/** `ROI (95% CI)` heads an estimate when its cells hold one before their limits. */
function isCentre({ header, cells }: LabelledColumn): boolean {
  const { statistic = "mean" } = statisticOf(header);
  return (
    statistic === "mean" || statistic === "median" || cells.some((cell) => /\d/.test(splitEstimate(cell)?.centre ?? ""))
  );
}

function quantityOf(header: Cell): Quantity | undefined {
  const { statistic, subject } = statisticOf(header);
  if (subject === "" && statistic === undefined) return undefined;
  const [quantity] = QUANTITIES.find(([, pattern]) => pattern.test(subject)) ?? [];
  if (quantity === "unnamed" && subject === "test" && statistic === undefined) return undefined;
  return quantity === "lift" && saysPercent(textOf(header)) ? "relative" : quantity;
}
