const MOST_STEPS = 200;

/**
 * A root of `f` between `low` and `high`, where its signs differ, to about 14 digits. Ridders' method
 * keeps the root bracketed and at least halves the bracket on every step, so it always converges.
 *
 * @example findRoot((x) => x * x - 2, 0, 2) // 1.41421356237309
 */
export function findRoot(f: (x: number) => number, low: number, high: number): number {
  let [atLow, atHigh] = [f(low), f(high)];
  let best = Math.abs(atLow) < Math.abs(atHigh) ? low : high;
  for (let step = 0; step < MOST_STEPS && atLow !== 0 && atHigh !== 0; step++) {
    const middle = low + (high - low) / 2;
    const atMiddle = f(middle);
    const scale = Math.sqrt(atMiddle * atMiddle - atLow * atHigh);
    if (atMiddle === 0 || !(scale > 0)) return middle;
    const guess = middle + ((middle - low) * Math.sign(atLow - atHigh) * atMiddle) / scale;
    const atGuess = f(guess);
    best = guess;
    if (Math.sign(atGuess) !== Math.sign(atMiddle)) [low, atLow, high, atHigh] = [middle, atMiddle, guess, atGuess];
    else if (Math.sign(atGuess) !== Math.sign(atLow)) [high, atHigh] = [guess, atGuess];
    else [low, atLow] = [guess, atGuess];
    if (Math.abs(high - low) <= 1e-14 * Math.abs(best)) break;
  }
  return best;
}

/**
 * Where a falling `f` passes 0 between `low` and `high`, for one that gives its slope too. From a good `guess`, Newton's
 * method needs a third of the steps above. One that leaves the bracket, or gains little, gives way to halving it.
 */
export function findFallingRoot(
  f: (x: number) => [value: number, slope: number],
  low: number,
  high: number,
  guess: number,
): number {
  for (let step = 0, moved = Infinity; step < MOST_STEPS && moved > 1e-13 * Math.abs(guess); step++) {
    const [value, slope] = f(guess);
    if (value > 0) low = guess;
    else high = guess;
    const newton = guess - value / slope;
    const isSound = low <= newton && newton <= high && Math.abs(newton - guess) < moved / 2;
    const next = isSound ? newton : low + (high - low) / 2;
    [guess, moved] = [next, Math.abs(next - guess)];
  }
  return guess;
}
