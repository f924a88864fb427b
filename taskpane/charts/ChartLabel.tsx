import type { ReactElement } from "react";
import { COLOURS } from "./colours";

interface Props {
  x: number;
  y: number;
  anchor?: "start" | "middle" | "end";
  isStrong?: boolean;
  children: string;
}

/** Text with a halo, legible over lines. */
export function ChartLabel({ x, y, anchor = "start", isStrong, children }: Props): ReactElement {
  return (
    <text
      x={x}
      y={y}
      textAnchor={anchor}
      fill={COLOURS.ink}
      stroke={COLOURS.paper}
      strokeWidth={3}
      strokeLinejoin="round"
      paintOrder="stroke"
      fontWeight={isStrong ? 600 : 400}
    >
      {children}
    </text>
  );
}
