import type { Action } from "../../decisions/actions";
import type { Verdict } from "../../decisions/verdict";

export interface Style {
  size?: number;
  bold?: boolean;
  color?: string;
  fill?: string;
  align?: "left" | "center" | "right";
  vertical?: "top" | "center" | "bottom";
  wrap?: boolean;
  indent?: number;
  numberFormat?: string;
  border?: "box" | "bottom";
}

/** Every spreadsheet program has it, or a face of the same widths, so pages break where they were planned to. */
export const FONT = "Arial";
export const FONT_SIZE = 10;
/** Nothing that is printed is smaller. */
export const SMALL_SIZE = 9;

export const COLORS = {
  ink: "1B1B1B",
  navy: "17365D",
  blue: "2F6DB5",
  teal: "1B8A78",
  orange: "D9730D",
  grey: "595959",
  rule: "C4CAD2",
  band: "F0F1F3",
} as const;

export const TITLE: Style = { size: 16, bold: true, color: COLORS.navy, wrap: true };
export const HEADING: Style = { size: 12, bold: true, color: COLORS.navy, vertical: "bottom" };
export const HEADER: Style = { bold: true, color: "FFFFFF", fill: COLORS.navy, wrap: true, vertical: "bottom" };
export const SECTION: Style = { bold: true, color: COLORS.navy, fill: COLORS.band };
export const TEXT: Style = { wrap: true, vertical: "top" };
export const NOTE: Style = { ...TEXT, size: SMALL_SIZE, color: COLORS.grey };
export const RULED: Style = { wrap: true, border: "bottom" };
export const FIGURE: Style = { align: "right", border: "bottom" };
export const INPUT: Style = { color: "0000FF", fill: "E4F0FF", border: "box" };

export interface Tint {
  color: string;
  fill: string;
}

export const ALARM: Tint = { color: "9C0006", fill: "FBD9D9" };

export const PASS: Tint = { color: "0B5A2B", fill: "D5EFDC" };
const NEUTRAL: Tint = { color: COLORS.navy, fill: "DFE7F2" };
const CAUTION: Tint = { color: "6B5200", fill: "FCEBA8" };
const UNKNOWN: Tint = { color: "FFFFFF", fill: COLORS.grey };

/** Applied as conditional formats only, because a fixed colour would outlive its verdict. A check turns resilient green. */
export const VERDICT_TINTS: Record<Verdict, Tint> = {
  "not assessable": UNKNOWN,
  "not supported": ALARM,
  overturned: { color: "8A3700", fill: "FDE0C8" },
  "prior-driven": { color: "4F2D7F", fill: "E8DFF5" },
  fragile: CAUTION,
  resilient: NEUTRAL,
  confirmed: PASS,
};

/** Solid, so that the action stands out from the verdict beside it. */
export const ACTION_TINTS: Record<Action, Tint> = {
  "check input": UNKNOWN,
  reduce: { color: "FFFFFF", fill: "B3261E" },
  test: { color: COLORS.ink, fill: "F5C542" },
  keep: { color: "FFFFFF", fill: COLORS.blue },
  raise: { color: "FFFFFF", fill: "1E7B3F" },
};
