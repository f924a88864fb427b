import { normalQuantile } from "../numerics/distributions";
import { mean, median } from "../numerics/moments";
import { seededRandom } from "../numerics/random";
import { tQuantile } from "../numerics/t-and-beta";
import { refuse } from "../refusal";
import { type GroupFit, fitGroup } from "./group-fit";
import { type ByMarket, sumIn } from "./panel";

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** How far a group was from what its controls implied over some rows, beside how far it usually is. */
export interface Trial {
  effect: number;
  scale: number;
  size: number;
}

export interface Measured {
  effect: number;
  se: number;
  /** What each placebo group found, on the scale of the real group. */
  placebos: number[];
}

const PLACEBOS = 40;
const SEED = 1;
/** Earlier blocks are at most this share of the history, so that there are several and each leaves enough to fit. */
const LONGEST_BLOCK = 0.25;
/** Blocks that overlap by more than seven eighths add work and no knowledge. */
const STARTS_PER_BLOCK = 8;
/** The error is widened so that the normal 90% interval is Student's. */
const UPPER = 0.95;
/** An error under this share of the sales is rounding. */
const NO_NOISE = 1e-9;

/**
 * Runs `trialsOf` on the group, and on groups drawn from its controls, which had no test. For each trial, the result
 * is the group's effect with the error that those placebos bear out. `controls` must be in an order that is repeatable.
 */
export function amongPlacebos(
  outcome: ByMarket,
  { group, controls, history }: { group: number[]; controls: number[]; history: number },
  trialsOf: (fit: GroupFit) => Trial[],
  progress?: Progress,
): { fit: GroupFit; measured: Measured[] } {
  const fit = fitGroup(outcome, group, controls, history);
  const placebos = placeboGroups(controls, group.length).map((drawn, i, all) => {
    progress?.((i + 1) / (all.length + 1));
    const rest = controls.filter((market) => !drawn.has(market));
    return trialsOf(fitGroup(outcome, [...drawn], rest, history));
  });
  const widening = tQuantile(UPPER, controls.length - 1) / normalQuantile(UPPER);
  const placebosOf = (trial: number): Trial[] => placebos.map((trials) => trials[trial]);
  const measured = trialsOf(fit).map((own, i) => calibrated(own, placebosOf(i), widening));
  if (!measured.every(({ se }) => se > NO_NOISE * mean(fit.actual))) refuse({ code: "marketsMoveAsOne" });
  return { fit, measured };
}

/** The rows after the history. */
export function trialAfter(fit: GroupFit, history: number): Trial {
  const rows = { from: history, to: fit.actual.length };
  const effect = sumIn(fit.actual, rows) - sumIn(fit.expected, rows);
  return { effect, scale: scaleOf(fit, history, rows.to - history), size: fit.size };
}

/** The last `length` rows of the history, as if a test that did nothing had run in them. */
export function trialAtEnd(fit: GroupFit, history: number, length: number): Trial {
  return { effect: fit.heldOutError(history, length), scale: scaleOf(fit, history - length, length), size: fit.size };
}

export function blockLength(history: number, counted: number): number {
  return Math.max(1, Math.min(counted, Math.floor(LONGEST_BLOCK * history)));
}

/** The usual error over `counted` rows, from blocks among the first `history`. A drift grows with the length. */
function scaleOf(fit: GroupFit, history: number, counted: number): number {
  const length = blockLength(history, counted);
  const errors: number[] = [];
  for (let end = history; end >= length; end -= Math.ceil(length / STARTS_PER_BLOCK))
    errors.push(fit.heldOutError(end, length));
  return (rootMeanSquare(errors) * counted) / length;
}

function calibrated(own: Trial, placebos: Trial[], widening: number): Measured {
  // A group that was chosen for its good fit has had luck that will not last, so none counts as better than typical.
  const typical = median(placebos.map(({ scale, size }) => scale / size));
  const floored = ({ scale, size }: Trial): number => Math.max(scale, typical * size);
  const ratios = placebos.map((placebo) => placebo.effect / floored(placebo) || 0);
  return {
    effect: own.effect,
    se: floored(own) * Math.max(1, rootMeanSquare(ratios)) * widening,
    placebos: ratios.map((ratio) => ratio * floored(own)),
  };
}

/** Each of `count` markets, or of half the controls if that is fewer. Few controls make fewer different groups. */
function placeboGroups(controls: number[], count: number): Set<number>[] {
  const random = seededRandom(SEED);
  const groups = new Map<string, Set<number>>();
  for (let draw = 0; groups.size < PLACEBOS && draw < 10 * PLACEBOS; draw++) {
    const left = [...controls];
    const drawn = Array.from(
      { length: Math.min(count, Math.floor(controls.length / 2)) },
      () => left.splice(Math.floor(random.uniform() * left.length), 1)[0],
    );
    groups.set([...drawn].sort().join(), new Set(drawn));
  }
  return [...groups.values()];
}

export function rootMeanSquare(values: number[]): number {
  return Math.sqrt(mean(values.map((value) => value ** 2)));
}
