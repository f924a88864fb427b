import { type ReactElement, type ReactNode, type Ref, useId } from "react";
import { COLOURS } from "./colours";
import { Legend, type LegendEntry, legendHeight } from "./Legend";
import { MARGIN, type Plot, WIDTH } from "./plot";
import { ticksApart } from "./ticks";

interface Axis {
  title: string;
  tick: (value: number) => string;
}

interface Props {
  plot: Plot;
  /** What the chart shows, for a screen reader. */
  description: string;
  xAxis: Axis;
  yAxis: Axis;
  legend: LegendEntry[];
  /** Clipped to the plot's area. */
  children: ReactNode;
  /** Drawn over everything, unclipped. */
  marks?: ReactNode;
  ref?: Ref<SVGSVGElement>;
}

/** The axes, grid and legend that every chart shares. The legend is in the SVG, so a picture of it stands alone. */
export function Chart({ plot, description, xAxis, yAxis, legend, children, marks, ref }: Props): ReactElement {
  const clip = useId();
  const { x, y, height } = plot;
  const [[left, right], [bottom, top]] = [x.range(), y.range()];
  return (
    <Drawing ref={ref} height={height + legendHeight(legend)} description={description}>
      <clipPath id={clip}>
        <rect x={left} y={top - 1} width={right - left} height={bottom - top + 1} />
      </clipPath>
      {y.ticks(5).map((value) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line x1={left} x2={right} stroke={COLOURS.grid} strokeWidth={0.5} />
          <text x={left - 4} dy="0.35em" textAnchor="end">
            {yAxis.tick(value)}
          </text>
        </g>
      ))}
      {ticksApart(x, xAxis.tick).map((value) => (
        <g key={value} transform={`translate(${x(value)} ${bottom})`}>
          <line y2={3} stroke={COLOURS.quiet} />
          <text x={x(value) > right - 4 ? -3 : 0} y={15} textAnchor="middle">
            {xAxis.tick(value)}
          </text>
        </g>
      ))}
      <text x={(left + right) / 2} y={bottom + MARGIN.bottom - 5} textAnchor="middle">
        {xAxis.title}
      </text>
      <text transform={`translate(9 ${(top + bottom) / 2}) rotate(-90)`} textAnchor="middle">
        {yAxis.title}
      </text>
      <g clipPath={`url(#${clip})`} fill="none">
        {children}
      </g>
      <path d={`M${left} ${top}V${bottom}H${right}`} fill="none" stroke={COLOURS.quiet} />
      {marks}
      <Legend entries={legend} top={height} />
    </Drawing>
  );
}

interface DrawingProps extends Pick<Props, "description" | "children" | "ref"> {
  height: number;
}

/** The SVG that every chart is drawn in. */
export function Drawing({ height, description, children, ref }: DrawingProps): ReactElement {
  return (
    <svg
      ref={ref}
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={description}
      fontSize={11}
      fill={COLOURS.quiet}
      style={{ display: "block", width: "100%", maxWidth: 440 }}
    >
      {children}
    </svg>
  );
}
