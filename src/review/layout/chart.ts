/** Its name, categories and values are labels of cells. */
export interface Series {
  /** A cell, so that the legend can say when there is nothing to draw. */
  name: string;
  categories: string;
  values: string;
  color: string;
  /** For a line; a bar has none. */
  stroke?: "solid" | "dashed" | "points";
}

/** Bars of a bias for each category, or lines of a probability against a bias. */
export interface SheetChart {
  kind: "bars" | "curves";
  /** Its bars are returns or costs, and not shares. */
  isOfReturns?: boolean;
  description: string;
  /** The subject whose labels the series use. */
  scope?: number;
  row: number;
  width: number;
  height: number;
  /** The part of each range of categories and values to draw. Without it, all. */
  points?: { first: number; count: number };
  /** What bars leave for their labels, so that none wraps into its neighbour. */
  labelWidth?: number;
  axisTitles?: { x: string; y: string };
  series: Series[];
}

/** Around the bars: for the axis, for its last label, and for the legend. */
export const BAR_MARGINS = { top: 26, right: 24, bottom: 28 } as const;
