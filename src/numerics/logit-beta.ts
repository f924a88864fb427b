import { antiderivative, piecewiseAt } from "./quadrature";

export interface BetaShapes {
  a: number;
  b: number;
}

/** The distribution of logit(X) for a Beta X. On that scale every Beta is smooth and has one peak. */
export interface LogitBeta {
  density(v: number): number;
  cdf(v: number): number;
  /** Panels that widen away from the peak and hold all but a negligible share of the mass. */
  breaks: number[];
}

const NEGLIGIBLE_LOG_DENSITY = -30;

export function logitBeta({ a, b }: BetaShapes): LogitBeta {
  const mode = Math.log(a / b);
  const logDensity = (v: number): number => (a <= b ? fallFromPeak(a, b, v - mode) : fallFromPeak(b, a, mode - v));
  const spread = Math.sqrt(1 / a + 1 / b);
  const outwards = (side: number): number[] => {
    const points = [mode + side * Math.min(2 * spread, 2)];
    while (logDensity(points[points.length - 1]) > NEGLIGIBLE_LOG_DENSITY)
      points.push(2 * points[points.length - 1] - mode);
    return points;
  };
  const breaks = [...outwards(-1).reverse(), mode, ...outwards(1)];
  const area = antiderivative((v) => Math.exp(logDensity(v)), breaks, 1e-12 * spread);
  const total = piecewiseAt(area, Infinity);
  return { density: (v) => Math.exp(logDensity(v)) / total, cdf: (v) => piecewiseAt(area, v) / total, breaks };
}

/** The log density `offset` from the peak, relative to the peak, in a form that keeps its digits for large shapes. */
function fallFromPeak(small: number, large: number, offset: number): number {
  const share = small / (small + large);
  const growth = offset > 100 ? offset + Math.log(share) : Math.log1p(share * Math.expm1(offset));
  return small * offset - (small + large) * growth;
}

/** ln(X) from logit(X). */
export function logOfShare(logit: number): number {
  return Math.min(logit, 0) - Math.log1p(Math.exp(-Math.abs(logit)));
}

/** Γ(x + 1/2) / Γ(x), from which a Beta's half moments follow: a recurrence up to where Stirling's series is exact. */
export function halfGammaRatio(x: number): number {
  if (x < 50) return (halfGammaRatio(x + 1) * x) / (x + 0.5);
  return Math.sqrt(x) * Math.exp(-1 / (8 * x) + 1 / (192 * x ** 3) - 1 / (640 * x ** 5));
}
