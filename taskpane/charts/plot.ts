import { type ScaleLinear, scaleLinear } from "d3-scale";
import { line } from "d3-shape";

export type Scale = ScaleLinear<number, number>;
export type Span = [number, number];

/** Charts are drawn at the width that a 320 px pane leaves them, and scale with it. */
export const WIDTH = 288;
export const MARGIN = { top: 10, right: 14, bottom: 34, left: 46 };

export interface Plot {
  x: Scale;
  y: Scale;
  height: number;
}

export function plotOf(xSpan: Span, ySpan: Span, height: number): Plot {
  return {
    x: scaleLinear(xSpan, [MARGIN.left, WIDTH - MARGIN.right]),
    y: scaleLinear(ySpan, [height - MARGIN.bottom, MARGIN.top]),
    height,
  };
}

export function pathThrough({ x, y }: Plot, xs: number[], ys: number[]): string {
  const points = xs.map((value, i): [number, number] => [x(value), y(ys[i])]);
  return line().digits(1)(points) ?? "";
}

export function percentTick(value: number): string {
  return `${Number((value * 100).toPrecision(4))}%`;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** At most three digits, as in 2.5 or 1.25M. */
export function compactNumber(value: number): string {
  return COMPACT.format(value);
}

export interface Ranged {
  estimate: number;
  low: number;
  high: number;
}

/** What some ROIs are judged against, such as the break-even. */
export interface JudgingLine {
  value: number;
  label: string;
  /** For a model of costs, whose ROI is this target over the cost. The chart is then labelled in costs. */
  target?: number;
}

/** An ROI in words, or the cost that it stands for. */
export function figureBeside({ target }: JudgingLine, format: (value: number) => string): (roi: number) => string {
  return target === undefined ? format : (roi) => (roi > 0 ? format(target / roi) : "∞");
}
