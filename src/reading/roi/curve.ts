import { refuse } from "../../refusal";

/** A figure of a response curve at each of some spends, which rise. */
export interface Curve {
  spends: number[];
  outcomes: number[];
}

/** The curve's height and slope at a spend, from the parabola through its three nearest points. */
export function curveAt({ spends, outcomes }: Curve, spend: number): { outcome: number; slope: number } {
  const isInside = spend > 0 && spend >= spends[0] * (1 - 1e-9) && spend <= spends[spends.length - 1] * (1 + 1e-9);
  const rises = spends.every((each, i) => i === 0 || each > spends[i - 1]);
  if (spends.length < 3 || !isInside || !rises || !outcomes.every(Number.isFinite)) refuse({ code: "curveUnusable" });
  const nearest = spends.reduce(
    (best, each, i) => (Math.abs(each - spend) < Math.abs(spends[best] - spend) ? i : best),
    0,
  );
  const first = Math.min(Math.max(nearest - 1, 0), spends.length - 3);
  const [[a, b, c], [atA, atB, atC]] = [spends, outcomes].map((values) => values.slice(first, first + 3));
  const rise = (atB - atA) / (b - a);
  const bend = ((atC - atB) / (c - b) - rise) / (c - a);
  return {
    outcome: spend === spends[nearest] ? outcomes[nearest] : atA + (spend - a) * (rise + bend * (spend - b)),
    slope: rise + bend * (2 * spend - a - b),
  };
}
