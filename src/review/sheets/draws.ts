import { FITTED_QUANTILES, jointDrawsOf, quantileOf } from "../../bias/posterior";
import { shorten } from "../../format";
import { sum } from "../../numerics/moments";
import { areaReference } from "../../references";
import { FORMATS } from "../../reporting/number-formats";
import { formula } from "../formulas/compose";
import { type Content, ReviewSheet } from "../layout/sheet";
import { HEADER, NOTE, type Style, TITLE } from "../layout/styles";
import { type ReviewContent, type UsableSubject, isSummed, isUsable } from "../review";
import { curveAt, sideDistribution } from "../workings/curves";

const FIRST_ROW = 3;
const VALUE: Style = { align: "right", numberFormat: FORMATS.precise };

const REMARKS = { values: "", quantiles: " (quantiles)", priorValues: " (prior)", nextValues: " (marginal)" };

interface DrawsColumn {
  subject: UsableSubject;
  label: keyof typeof REMARKS;
  count: number;
  /** The values, unless formulas give them. */
  values?: ArrayLike<number>;
}

/** A summed portfolio's terms come first, a column for each channel, so that each of its rows is one SUMPRODUCT. */
function columnsOf({ subjects, portfolio }: ReviewContent): DrawsColumn[] {
  const usable = subjects.filter(isUsable);
  const posteriors = usable.flatMap((subject): DrawsColumn[] => {
    const { posterior } = subject.channel;
    if (posterior.kind === "normal") return [];
    const inOrder = (portfolio?.method === "rows" && jointDrawsOf(posterior)?.values) || posterior.sorted;
    const values = posterior.kind === "draws" && !isSummed(subject) ? inOrder : undefined;
    return [{ subject, label: "values", count: posterior.sorted.length, values }];
  });
  const terms = usable.flatMap((subject): DrawsColumn[] => {
    const { posterior } = subject.channel;
    if (portfolio?.method !== "quantiles" || subject.isPortfolio) return [];
    if (posterior.kind === "fitted") return posteriors.filter((column) => column.subject === subject);
    const values =
      posterior.kind === "draws"
        ? Float64Array.from({ length: FITTED_QUANTILES }, (_, i) => quantileOf(posterior, (i + 0.5) / FITTED_QUANTILES))
        : undefined;
    return [{ subject, label: "quantiles", count: FITTED_QUANTILES, values }];
  });
  const sides = (["prior", "next"] as const).flatMap((side) =>
    usable.flatMap((subject): DrawsColumn[] => {
      const distribution = sideDistribution(subject.channel, side);
      if (distribution?.kind !== "draws") return [];
      return [{ subject, label: `${side}Values`, count: distribution.sorted.length, values: distribution.sorted }];
    }),
  );
  return [...new Set([...terms, ...posteriors, ...sides])];
}

export function countOfValues(review: ReviewContent): number {
  return sum(columnsOf(review).map(({ count }) => count));
}

/** The sheet of draws and fitted quantiles, unless there are none. */
export function drawsSheets(review: ReviewContent): ReviewSheet[] {
  const columns = columnsOf(review);
  if (columns.length === 0) return [];
  const first = columns.some(({ subject, values }) => !values && !isSummed(subject)) ? 1 : 0;
  const widths = Array<number>(Math.max(first + columns.length, 5)).fill(112);
  const sheet = new ReviewSheet("Draws", widths, { frozen: { rows: FIRST_ROW, columns: 0 } });
  sheet.put(0, 0, sheet.name, { style: TITLE });
  sheet.put(1, 0, "Equally likely values of each ROI.", { style: NOTE, columnCount: 5 });
  const fill = (
    column: number,
    header: string,
    count: number,
    content: (i: number) => Content,
    scope?: number,
  ): void => {
    sheet.put(FIRST_ROW - 1, column, header, { style: { ...HEADER, align: "right" } });
    for (let i = 0; i < count; i++) sheet.put(FIRST_ROW + i, column, content(i), { style: VALUE, scope });
  };
  const rowAt = (i: number, column: number, count: number): string =>
    areaReference(sheet.area(FIRST_ROW + i, column, 1, count));

  if (first > 0) fill(0, "Normal score", FITTED_QUANTILES, (i) => formula(`NORMSINV(${i + 0.5}/${FITTED_QUANTILES})`));
  columns.forEach(({ subject, label, count, values }, position) => {
    const { posterior } = subject.channel;
    const content = (i: number): Content => {
      if (values) return values[i];
      if (isSummed(subject)) return formula(`SUMPRODUCT({all.weight},${rowAt(i, first, review.channels.length)})`);
      const score = rowAt(i, 0, 1);
      return formula(posterior.kind === "fitted" ? curveAt(posterior.curve, score) : `{estimate}+{sd}*${score}`);
    };
    fill(first + position, shorten(subject.name, 60) + REMARKS[label], count, content, subject.index);
    sheet.label(label, subject.index, sheet.area(FIRST_ROW, first + position, count));
  });
  return [sheet];
}
