import type { Scale } from "./plot";

/** The width of a wide character in a label. */
const WIDE_LETTER = 7.5;

/** About four round values along an axis, or fewer where their labels would touch. */
export function ticksApart(scale: Scale, labelOf: (value: number) => string): number[] {
  const areApart = (ticks: number[]): boolean =>
    ticks.slice(1).every((value, i) => scale(value) - scale(ticks[i]) >= (labelOf(value).length + 1) * WIDE_LETTER);
  return [4, 3, 2].map((count) => scale.ticks(count)).find(areApart) ?? scale.ticks(1);
}
