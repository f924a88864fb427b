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

export const FONT_SIZE = 10;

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

export const TITLE: Style = { size: 18, bold: true, color: COLORS.navy, wrap: true };
export const HEADING: Style = { size: 12, bold: true, color: COLORS.navy, vertical: "bottom" };
export const HEADER: Style = { bold: true, color: "FFFFFF", fill: COLORS.navy, wrap: true, vertical: "bottom" };
export const SECTION: Style = { bold: true, color: COLORS.navy, fill: COLORS.band };
export const TEXT: Style = { wrap: true, vertical: "top" };
export const NOTE: Style = { ...TEXT, size: 9, color: COLORS.grey };
export const RULED: Style = { wrap: true, border: "bottom" };
export const FIGURE: Style = { align: "right", border: "bottom" };
export const INPUT: Style = { color: "0000FF", fill: "E4F0FF", border: "box" };

export interface Tint {
  color: string;
  fill: string;
}

export const ALARM: Tint = { color: "9C0006", fill: "FBD9D9" };

/** Applied as conditional formats only, because a fixed colour would outlive its verdict. */
export const VERDICT_TINTS: Record<Verdict, Tint> = {
  "not assessable": { color: "FFFFFF", fill: COLORS.grey },
  "not supported": ALARM,
  overturned: { color: "8A3700", fill: "FDE0C8" },
  "prior-driven": { color: "4F2D7F", fill: "E8DFF5" },
  fragile: { color: "6B5200", fill: "FCEBA8" },
  resilient: { color: "0B5A2B", fill: "D5EFDC" },
  confirmed: { color: "0B5A2B", fill: "D5EFDC" },
};
