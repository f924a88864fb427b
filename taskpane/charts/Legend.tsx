import type { ReactElement } from "react";
import { COLOURS } from "./colours";
import { WIDTH } from "./plot";

export interface Stroke {
  stroke: string;
  strokeWidth: number;
  strokeDasharray?: string;
}

/** What a figure is judged against: the confidence, or the break-even. */
export const THRESHOLD: Stroke = { stroke: COLOURS.ink, strokeWidth: 1 };
/** The error that a check shows. */
export const CHECK: Stroke = { stroke: COLOURS.alert, strokeWidth: 1.5, strokeDasharray: "5 3" };

export type Shape = "circle" | "diamond";

export interface LegendEntry {
  label: string;
  line?: Stroke;
  shape?: Shape;
  colour?: string;
}

const ROW = 16;

export function legendHeight(entries: LegendEntry[]): number {
  return Math.ceil(entries.length / 2) * ROW + 4;
}

export function Marker({ x, y, shape, colour }: { x: number; y: number; shape: Shape; colour: string }): ReactElement {
  const paint = { fill: colour, stroke: COLOURS.paper, strokeWidth: 1 };
  return shape === "circle" ? (
    <circle cx={x} cy={y} r={4.5} {...paint} />
  ) : (
    <path d={`M${x} ${y - 5.5}l5.5 5.5-5.5 5.5-5.5-5.5z`} {...paint} />
  );
}

export function Legend({ entries, top }: { entries: LegendEntry[]; top: number }): ReactElement {
  return (
    <g fill={COLOURS.ink}>
      {entries.map(({ label, line, shape, colour }, i) => (
        <g key={i} transform={`translate(${(i % 2) * (WIDTH / 2 + 6)} ${top + 10 + Math.floor(i / 2) * ROW})`}>
          {line && <line x2={20} {...line} />}
          {shape && <Marker x={10} y={0} shape={shape} colour={colour ?? line?.stroke ?? COLOURS.ink} />}
          <text x={25} dy="0.35em">
            {label}
          </text>
        </g>
      ))}
    </g>
  );
}
