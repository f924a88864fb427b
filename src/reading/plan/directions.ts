import { has, isOnly, parseHeader } from "../vocabulary/header";

export const DIRECTIONS = ["raise", "cut", "hold"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const SIGNS: Record<Direction, string> = { raise: "+↑▲⬆", cut: "-−↓▼⬇", hold: "=→" };

/** Undefined unless the whole text is understood: "Cut to" and "Do not cut" are no cuts. */
export function directionOf(text: string): Direction | undefined {
  const header = parseHeader(text);
  const [named, another] = DIRECTIONS.filter((direction) => has(header, direction));
  if (named) return !another && isOnly(header, [named], "spend", "filler") ? named : undefined;
  return text.length === 1 ? DIRECTIONS.find((direction) => SIGNS[direction].includes(text)) : undefined;
}
