import { normalQuantile } from "./distributions";
import { findRoot } from "./find-root";
import { logOfShare } from "./logit-beta";

// Written out because the libraries' inverse beta function alone would be a quarter of the functions' size limit.

/** Past this many degrees of freedom, t is the normal with two corrections to twelve digits. */
const MANY_DF = 1e5;
/** The logit of the smallest share that a double can hold. */
const LOGIT_REACH = 740;
/** Stirling's series for ln Γ is exact to a double from here up. */
const STIRLING_FROM = 15;
const MOST_TERMS = 100_000;

/**
 * The value that Student's t is below with this probability.
 *
 * @example tQuantile(0.975, 10) // 2.228
 */
export function tQuantile(probability: number, df: number): number {
  if (df > MANY_DF) {
    const z = normalQuantile(probability);
    return z + (z ** 3 + z) / (4 * df) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * df ** 2);
  }
  if (probability === 0.5) return 0;
  // df / (df + t²) has a beta distribution, and its logit is ln(df / t²).
  const logit = betaLogitQuantile(2 * Math.min(probability, 1 - probability), df / 2, 0.5);
  return Math.sign(probability - 0.5) * Math.sqrt(df) * Math.exp(-logit / 2);
}

/**
 * The value that a beta distribution is below with this probability.
 *
 * @example betaQuantile(0.75, 2, 1) // 0.866, the square root of 0.75
 */
export function betaQuantile(probability: number, a: number, b: number): number {
  return 1 / (1 + Math.exp(-betaLogitQuantile(probability, a, b)));
}

/** Sought as a logit, which keeps its digits near both 0 and 1. NaN where there is no such distribution. */
function betaLogitQuantile(probability: number, a: number, b: number): number {
  if (!(a > 0 && b > 0 && probability >= 0 && probability <= 1)) return NaN;
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  const excess = (logit: number): number => logBetaCdf(logit, a, b, logBeta) - Math.log(probability);
  if (!(excess(-LOGIT_REACH) < 0)) return -Infinity;
  return excess(LOGIT_REACH) > 0 ? findRoot(excess, -LOGIT_REACH, LOGIT_REACH) : Infinity;
}

/** The logarithm of the share of a beta distribution below the value that has this logit. */
function logBetaCdf(logit: number, a: number, b: number, logBeta: number): number {
  const [logX, logRest] = [logOfShare(logit), logOfShare(-logit)];
  const logFront = a * logX + b * logRest - logBeta;
  // The fraction converges quickly only below the mean, so above it the upper tail is taken.
  return Math.exp(logX) < (a + 1) / (a + b + 2)
    ? logFront + Math.log(tailFraction(Math.exp(logX), a, b) / a)
    : Math.log1p((-Math.exp(logFront) * tailFraction(Math.exp(logRest), b, a)) / b);
}

/** The continued fraction of the incomplete beta function, 1 / (1 + d1 / (1 + d2 / ...)), built up from its front. */
function tailFraction(x: number, a: number, b: number): number {
  let [whole, numerators, denominators] = [1, 1, 0];
  for (let term = 1; term <= MOST_TERMS; term++) {
    const m = Math.floor(term / 2);
    const d = (x * (term % 2 === 0 ? m * (b - m) : -(a + m) * (a + b + m))) / ((a + term - 1) * (a + term));
    numerators = 1 + d / numerators;
    denominators = 1 / (1 + d * denominators);
    whole *= numerators * denominators;
    if (term % 2 === 1 && Math.abs(numerators * denominators - 1) < 1e-15) break;
  }
  return 1 / whole;
}

function logGamma(x: number): number {
  if (x < STIRLING_FROM) return logGamma(x + 1) - Math.log(x);
  const inverse = 1 / x ** 2;
  const series = (1 / 12 - inverse * (1 / 360 - inverse * (1 / 1260 - inverse * (1 / 1680 - inverse / 1188)))) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}
