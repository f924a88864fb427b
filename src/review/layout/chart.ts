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
export interface Chart {
  kind: "bars" | "curves";
  description: string;
  /** The subject whose labels the series use. */
  scope?: number;
  row: number;
  width: number;
  height: number;
  axisTitles?: { x: string; y: string };
  series: Series[];
}
