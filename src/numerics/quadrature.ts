import { countAtMost } from "./sorted";
import { dot } from "./vectors";

/** A function as Chebyshev series on adjoining panels. It is constant beyond the first and last edge. */
export interface Piecewise {
  edges: number[];
  series: Float64Array[];
}

const DEGREE = 16;
const MOST_HALVINGS = 44;
const MOST_PANELS = 2000;

/** The nodes include both ends, so a step anywhere in a panel is noticed. */
const NODES = Float64Array.from({ length: DEGREE + 1 }, (_, j) => Math.cos((Math.PI * j) / DEGREE));
const halvedAtEnds = (i: number): number => (i % DEGREE === 0 ? 0.5 : 1);
const TRANSFORM = Array.from(NODES, (_, k) =>
  NODES.map((_, j) => (2 / DEGREE) * halvedAtEnds(k) * halvedAtEnds(j) * Math.cos((Math.PI * j * k) / DEGREE)),
);
const AREAS = NODES.map((_, k) => (k % 2 === 0 ? 1 / (1 - k * k) : 0));

/** Approximates `f` between the ascending `breaks`, halving each panel until its error is within `tolerance`. */
export function interpolate(f: (x: number) => number, breaks: number[], tolerance: number): Piecewise {
  return fitPanels(f, breaks, (error) => error <= tolerance);
}

/** The integral of `f` over the ascending `breaks`, by adaptive Clenshaw-Curtis quadrature. */
export function integrate(f: (x: number) => number, breaks: number[], tolerance: number): number {
  const { edges, series } = fitPanels(f, breaks, (error, width) => error * width <= tolerance);
  return series.reduce((total, terms, i) => total + (edges[i + 1] - edges[i]) * dot(terms, AREAS), 0);
}

/** The integral of `f` from the first break up to any point. */
export function antiderivative(f: (x: number) => number, breaks: number[], tolerance: number): Piecewise {
  const { edges, series } = fitPanels(f, breaks, (error, width) => error * width <= tolerance);
  let before = 0;
  const integrals = series.map((terms, i) => {
    const width = edges[i + 1] - edges[i];
    const integral = new Float64Array(DEGREE + 2);
    for (let k = 1; k < integral.length; k++)
      integral[k] = (width * ((k === 1 ? 2 : 1) * terms[k - 1] - (terms[k + 1] ?? 0))) / (4 * k);
    integral[0] = before - sumSeries(integral, -1);
    before = sumSeries(integral, 1);
    return integral;
  });
  return { edges, series: integrals };
}

export function piecewiseAt({ edges, series }: Piecewise, x: number): number {
  const panel = Math.min(Math.max(countAtMost(edges, x) - 1, 0), series.length - 1);
  const position = (2 * (x - edges[panel])) / (edges[panel + 1] - edges[panel]) - 1;
  return sumSeries(series[panel], Math.min(Math.max(position, -1), 1));
}

function fitPanels(
  f: (x: number) => number,
  breaks: number[],
  isGood: (error: number, width: number) => boolean,
): Piecewise {
  const fitted: Piecewise = { edges: [breaks[0]], series: [] };
  const values = new Float64Array(NODES.length);
  const fit = (low: number, high: number, halvings: number): void => {
    const middle = (low + high) / 2;
    for (let j = 0; j <= DEGREE; j++) values[j] = f(middle + ((high - low) / 2) * NODES[j]);
    let error = 0;
    for (let k = DEGREE - 2; k <= DEGREE; k++) error += Math.abs(dot(TRANSFORM[k], values));
    if (isGood(error, high - low) || halvings === MOST_HALVINGS || fitted.series.length > MOST_PANELS) {
      fitted.edges.push(high);
      fitted.series.push(values.map((_, k) => dot(TRANSFORM[k], values)));
    } else {
      fit(low, middle, halvings + 1);
      fit(middle, high, halvings + 1);
    }
  };
  for (let i = 1; i < breaks.length; i++) fit(breaks[i - 1], breaks[i], 0);
  return fitted;
}

/** Clenshaw's recurrence. */
function sumSeries(terms: Float64Array, x: number): number {
  let next = 0;
  let after = 0;
  for (let k = terms.length - 1; k > 0; k--) {
    const current = terms[k] + 2 * x * next - after;
    after = next;
    next = current;
  }
  return terms[0] + x * next - after;
}
