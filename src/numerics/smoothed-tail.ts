import { normalCdf, normalDensity } from "./distributions";
import { countAtMost } from "./sorted";

/** Further than this many sigmas from the threshold, a value counts as 0 or 1, to 3e-14. */
export const WINDOW = 7.5;
const MOMENTS = 14;
/** An expansion costs about as much as summing this many values directly. */
const FEW = 4;

export interface Tail {
  /** The mean of Phi((value - threshold) / sigma). */
  share: number;
  /** Its derivative in ln(sigma). */
  slope: number;
  /** How fast it falls as the threshold rises, for each sigma. */
  density: number;
}

/** Neighbouring values that span at most one bin width. */
interface Bin {
  start: number;
  end: number;
  centre: number;
  /** The sum of offset^k / k!, with offsets from the centre in bin widths. */
  moments?: number[];
}

interface Binning {
  width: number;
  bins: Bin[];
  starts: number[];
}

const binnings = new WeakMap<Float64Array, Map<number, Binning>>();

/**
 * The share of ascending `values` above `threshold` once each is blurred by Normal(0, sigma²). Every value counts,
 * but they are summed a bin at a time: Phi is expanded about each bin's centre in Hermite polynomials. The
 * bins are kept, so later calls cost the same however many values there are. It matches the direct sum to 1e-10.
 */
export function smoothedTail(values: Float64Array, threshold: number, sigma: number): Tail {
  const first = countAtMost(values, threshold - WINDOW * sigma);
  const last = countAtMost(values, threshold + WINDOW * sigma);
  const total: Tail = { share: 0, slope: 0, density: 0 };
  let summedTo = last;
  if (last - first <= FEW * MOMENTS) addDirectly(total, values, first, last, threshold, sigma);
  else {
    const { width, bins, starts } = binningFor(values, sigma);
    for (let b = countAtMost(starts, first) - 1; b < bins.length && bins[b].start < last; b++) {
      const bin = bins[b];
      if (bin.end - bin.start <= FEW) addDirectly(total, values, bin.start, bin.end, threshold, sigma);
      else
        addExpanded(
          total,
          (bin.moments ??= momentsOf(values, bin, width)),
          (bin.centre - threshold) / sigma,
          width / sigma,
        );
      summedTo = bin.end;
    }
  }
  const share = (total.share + (values.length - summedTo)) / values.length;
  return {
    share: Math.min(1, Math.max(0, share)),
    slope: total.slope / values.length,
    density: total.density / values.length,
  };
}

function addDirectly(
  total: Tail,
  values: Float64Array,
  start: number,
  end: number,
  threshold: number,
  sigma: number,
): void {
  for (let i = start; i < end; i++) {
    const z = (values[i] - threshold) / sigma;
    const density = normalDensity(z);
    total.share += normalCdf(z);
    total.slope -= z * density;
    total.density += density;
  }
}

/** Phi's k-th derivative is (-1)^(k-1) He(k-1, z) phi(z), and its derivative in ln(sigma) is its second in z. */
function addExpanded(total: Tail, moments: number[], z: number, widthInSigmas: number): void {
  let hermiteBelow = 1;
  let hermite = z;
  let power = 1;
  let share = 0;
  let slope = -z * moments[0];
  let weight = moments[0];
  for (let k = 1; k < MOMENTS; k++) {
    power *= -widthInSigmas;
    const hermiteAbove = z * hermite - k * hermiteBelow;
    share -= power * moments[k] * hermiteBelow;
    slope -= power * moments[k] * hermiteAbove;
    weight += power * moments[k] * hermite;
    hermiteBelow = hermite;
    hermite = hermiteAbove;
  }
  const density = normalDensity(z);
  total.share += moments[0] * normalCdf(z) + density * share;
  total.slope += density * slope;
  total.density += density * weight;
}

/** Widths are powers of four, so nearby sigmas share their bins. */
function binningFor(values: Float64Array, sigma: number): Binning {
  const exponent = 2 * Math.floor(Math.log2(sigma) / 2);
  const byExponent = binnings.get(values) ?? new Map<number, Binning>();
  binnings.set(values, byExponent);
  const binning = byExponent.get(exponent) ?? binAt(values, 2 ** exponent);
  byExponent.set(exponent, binning);
  return binning;
}

function binAt(values: Float64Array, width: number): Binning {
  const bins: Bin[] = [];
  for (let start = 0; start < values.length;) {
    const end = countAtMost(values, values[start] + width);
    bins.push({ start, end, centre: values[start] + (values[end - 1] - values[start]) / 2 });
    start = end;
  }
  return { width, bins, starts: bins.map((bin) => bin.start) };
}

function momentsOf(values: Float64Array, { start, end, centre }: Bin, width: number): number[] {
  // A typed array this small costs more to allocate than to fill.
  const moments = new Array<number>(MOMENTS).fill(0);
  moments[0] = end - start;
  // Four at a time, because one chain of multiplications leaves the processor waiting.
  for (let i = start; i < end; i += 4) {
    const a = (values[i] - centre) / width;
    const b = i + 1 < end ? (values[i + 1] - centre) / width : 0;
    const c = i + 2 < end ? (values[i + 2] - centre) / width : 0;
    const d = i + 3 < end ? (values[i + 3] - centre) / width : 0;
    for (let k = 1, p = a, q = b, r = c, s = d; k < MOMENTS; k++, p *= a, q *= b, r *= c, s *= d)
      moments[k] += p + q + (r + s);
  }
  for (let k = 1, factorial = 1; k < MOMENTS; factorial *= ++k) moments[k] /= factorial;
  return moments;
}
