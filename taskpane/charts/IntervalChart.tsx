import { scaleLinear } from "d3-scale";
import type { ReactElement } from "react";
import { formatNumber, shortenInside } from "../../src/format";
import { Drawing } from "./Chart";
import { COLOURS } from "./colours";
import { Marker, type Shape } from "./Legend";
import { type JudgingLine, type Ranged, type Span, WIDTH, compactNumber, figureBeside } from "./plot";

export interface LabelledInterval extends Ranged {
  label: string;
  tone?: "main" | "second" | "quiet" | "alert";
  shape?: Shape;
}

interface Props {
  intervals: LabelledInterval[];
  line: JudgingLine;
  /** What the chart shows, for a screen reader. The figures are added to it. */
  description: string;
  format?: (value: number) => string;
  /** For charts that share a scale. An interval that runs past it ends in an arrow. */
  span?: Span;
}

const [HEAD, ROW, FOOT, EDGE] = [14, 30, 18, 8];
/** The width of an average character. */
const LETTER = 6;
const LINE_LENGTH = WIDTH / LETTER;

/** The scale that shows each of these intervals whole, and the lines that they are judged against. */
export function spanOf(intervals: Pick<LabelledInterval, "low" | "high">[], ...lines: number[]): Span {
  const least = intervals.reduce((min, { low }) => Math.min(min, low), Math.min(...lines));
  const most = intervals.reduce((max, { high }) => Math.max(max, high), Math.max(...lines));
  const room = (most - least || 1) * 0.08;
  return [least - room, most + room];
}

/** Estimates with their ranges, one under another, against a line. The side below the line is shaded. */
export function IntervalChart({
  intervals,
  line,
  description,
  format = formatNumber,
  span = spanOf(intervals, line.value),
}: Props): ReactElement {
  const x = scaleLinear(span, [EDGE, WIDTH - EDGE]).clamp(true);
  const [bottom, at] = [HEAD + intervals.length * ROW, x(line.value)];
  const inWords = figureBeside(line, format);
  const figuresOf = ({ estimate, low, high }: LabelledInterval): string =>
    `${inWords(estimate)} (${(line.target ? [high, low] : [low, high]).map(inWords).join(" to ")})`;
  return (
    <Drawing
      height={bottom + FOOT}
      description={[description, ...intervals.map((each) => `${each.label}: ${figuresOf(each)}.`)].join(" ")}
    >
      <rect y={HEAD} width={at} height={bottom - HEAD} fill={COLOURS.ink} fillOpacity={0.06} />
      <text x={at + (at < WIDTH / 2 ? 4 : -4)} y={10} textAnchor={at < WIDTH / 2 ? "start" : "end"}>
        {line.label}
      </text>
      <line x1={at} x2={at} y1={1} y2={HEAD + 1} stroke={COLOURS.ink} />
      <line x2={WIDTH} y1={bottom} y2={bottom} stroke={COLOURS.quiet} />
      {x.ticks(5).map((value) => (
        <g key={value} transform={`translate(${x(value)} ${bottom})`}>
          <line y2={3} stroke={COLOURS.quiet} />
          <text y={15} textAnchor={x(value) < 2 * EDGE ? "start" : x(value) > WIDTH - 2 * EDGE ? "end" : "middle"}>
            {figureBeside(line, compactNumber)(value)}
          </text>
        </g>
      ))}
      {intervals.map((interval, i) => {
        const { label, estimate, low, high, tone = "main", shape = "circle" } = interval;
        const [figures, colour] = [figuresOf(interval), COLOURS[tone]];
        const shown = shortenInside(label, Math.max(10, LINE_LENGTH - figures.length));
        const isOverText = at < (shown.length + 1) * LETTER || at > WIDTH - figures.length * LETTER;
        return (
          <g key={i} transform={`translate(0 ${HEAD + i * ROW + 22})`}>
            <title>{label}</title>
            <text x={2} y={-9} fill={COLOURS.ink}>
              {shown}
            </text>
            <text x={WIDTH - 2} y={-9} fill={COLOURS.ink} textAnchor="end">
              {figures}
            </text>
            <line x1={at} x2={at} y1={isOverText ? -5 : -22} y2={ROW - 21} stroke={COLOURS.ink} />
            <line x1={x(low)} x2={x(high)} stroke={colour} strokeWidth={3} />
            {low < span[0] && <path d={`M0 0l${EDGE} -4v8z`} fill={colour} />}
            {high > span[1] && <path d={`M${WIDTH} 0l-${EDGE} -4v8z`} fill={colour} />}
            {estimate >= span[0] && estimate <= span[1] && (
              <Marker x={x(estimate)} y={0} shape={shape} colour={colour} />
            )}
          </g>
        );
      })}
    </Drawing>
  );
}
