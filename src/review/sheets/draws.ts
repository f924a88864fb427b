import { FITTED_QUANTILES } from "../../bias/posterior";
import { shorten } from "../../format";
import { sum } from "../../numerics/moments";
import { areaReference } from "../../references";
import { FORMATS } from "../../reporting/number-formats";
import { formula } from "../formulas/compose";
import { type Content, Sheet } from "../layout/sheet";
import { HEADER, NOTE, type Style, TITLE } from "../layout/styles";
import { type Review, type UsableSubject, isSummed, isUsable } from "../review";
import { curveAt } from "../workings/curves";

const FIRST_ROW = 3;
const PRINTED_ROWS = 28;
const VALUE: Style = { align: "right", numberFormat: FORMATS.precise };

interface Column {
  subject: UsableSubject;
  label: "values" | "priorValues";
  values: Float64Array;
}

/** Every posterior that is not a closed form, in the subjects' order, and then the priors that came as draws. */
function columnsOf({ subjects, portfolio }: Review): Column[] {
  const usable = subjects.filter(isUsable);
  const posteriors = usable.flatMap((subject): Column[] => {
    const { posterior } = subject.channel;
    const jointDraws = posterior.kind === "draws" ? posterior.joint?.values : undefined;
    if (posterior.kind === "normal") return [];
    return [{ subject, label: "values", values: (portfolio?.method === "rows" && jointDraws) || posterior.sorted }];
  });
  const priors = usable.flatMap((subject): Column[] => {
    const { prior } = subject.channel;
    if (typeof prior !== "object" || prior.distribution?.kind !== "draws") return [];
    return [{ subject, label: "priorValues", values: prior.distribution.sorted }];
  });
  return [...posteriors, ...priors];
}

export function countOfValues(review: Review): number {
  return sum(columnsOf(review).map(({ values }) => values.length));
}

/** The sheet of draws and fitted quantiles, unless there are none. */
export function drawsSheets(review: Review): Sheet[] {
  const columns = columnsOf(review);
  if (columns.length === 0) return [];
  const isFitted = ({ channel }: { channel?: UsableSubject["channel"] }): boolean =>
    channel?.posterior.kind === "fitted";
  const first = review.subjects.some(isFitted) ? 1 : 0;
  const widths = Array<number>(Math.max(first + columns.length, 5)).fill(112);
  const sheet = new Sheet("Draws", widths, {
    landscape: true,
    frozen: { rows: FIRST_ROW, columns: 0 },
    printedRows: PRINTED_ROWS,
    printedColumns: 10,
  });
  sheet.put(0, 0, sheet.name, { style: TITLE });
  sheet.put(1, 0, "Equally likely values of each ROI. Only this sheet's first rows and columns are printed.", {
    style: NOTE,
    columnCount: 5,
  });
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
  // Only then does each row hold what the portfolio's row adds up. A mix of forms is added up by Leeway.
  const linesUp = review.portfolio?.method === "rows" || review.channels.every(isFitted);
  columns.forEach(({ subject, label, values }, position) => {
    const { posterior } = subject.channel;
    const content = (i: number): Content => {
      if (label === "priorValues") return values[i];
      if (posterior.kind === "fitted") return formula(curveAt(posterior.curve, rowAt(i, 0, 1)));
      if (!isSummed(subject) || !linesUp) return values[i];
      return formula(`SUMPRODUCT({all.weight},${rowAt(i, first, review.channels.length)})`);
    };
    const header = shorten(subject.name, 60) + (label === "priorValues" ? " (prior)" : "");
    fill(first + position, header, values.length, content, subject.index);
    sheet.label(label, subject.index, sheet.area(FIRST_ROW, first + position, values.length));
  });
  return [sheet];
}
