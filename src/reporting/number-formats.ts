import { formatProbability } from "../format";

/** The part of a number format that keeps a probability from rounding to 100%. */
export const NEAR_CERTAIN = `[>=0.9995]"${formatProbability(1)}"`;

/** How cells show each kind of figure, in written sheets and in the review workbook. */
export const FORMATS = {
  roi: "#,##0.00",
  money: "#,##0",
  count: "#,##0",
  date: "yyyy-mm-dd",
  share: "0%",
  percent: "0.0%",
  level: "0.0##%",
  bias: "[=0]0%;[<0.001]0.000%;0.0%",
  probability: `${NEAR_CERTAIN};[<0.0005]"${formatProbability(0)}";0.0%`,
  precise: "0.000000",
} as const;
