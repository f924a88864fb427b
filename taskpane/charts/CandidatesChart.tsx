import { scaleLinear } from "d3-scale";
import type { ReactElement } from "react";
import { formatCount, formatNumber } from "../../src/format";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import { spanOf } from "./IntervalChart";
import { Marker } from "./Legend";
import { type JudgingLine, WIDTH, compactNumber, figureBeside } from "./plot";

export interface Candidate {
  estimate: number;
  low: number;
  high: number;
  isFavourable: boolean;
  isChosen: boolean;
}

interface Props {
  candidates: Candidate[];
  line: JudgingLine;
  description: string;
}

const [LEFT, TOP, BOTTOM, HEIGHT] = [28, 6, 86, 104];
/** A few wild ranges would flatten all the others, so this share of them may run off the top. */
const CUT_OFF = 0.05;

/**
 * Too many models to label: each one's range is an upright stroke. They stand in two blocks, by whether they are
 * favourable, and in order of their lower limits, so the picture keeps its shape however many there are.
 */
export function CandidatesChart({ candidates, line, description }: Props): ReactElement {
  const ordered = [...candidates].sort((a, b) => Number(a.isFavourable) - Number(b.isFavourable) || a.low - b.low);
  const highs = candidates.map(({ high }) => high).sort((a, b) => b - a);
  const ceiling = Math.min(highs[0], 1.5 * Math.abs(highs[Math.floor(highs.length * CUT_OFF)]));
  const span = spanOf(
    candidates.map(({ low, high }) => ({ low, high: Math.min(high, ceiling) })),
    line.value,
  );
  const y = scaleLinear(span, [BOTTOM, TOP]).clamp(true);
  const step = (WIDTH - LEFT) / ordered.length;
  const x = (place: number): number => LEFT + (place + 0.5) * step;
  const pathOf = (isFavourable: boolean, stroke: (candidate: Candidate, at: number) => string): string =>
    ordered.map((each, place) => (each.isFavourable === isFavourable ? stroke(each, x(place)) : "")).join("");
  const favourable = candidates.filter(({ isFavourable }) => isFavourable).length;
  const others = candidates.length - favourable;
  const chosen = ordered.findIndex(({ isChosen }) => isChosen);
  const estimates = candidates.map(({ estimate }) => estimate);
  const [least, most] = [Math.min(...estimates), Math.max(...estimates)].map(figureBeside(line, formatNumber));
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${description} Their estimates run from ${least} to ${most}. ${line.label}.`}
      fontSize={11}
      fill={COLOURS.quiet}
      style={{ display: "block", width: "100%", maxWidth: 440 }}
    >
      <rect
        x={LEFT}
        y={y(line.value)}
        width={WIDTH - LEFT}
        height={BOTTOM - y(line.value)}
        fill={COLOURS.ink}
        fillOpacity={0.06}
      />
      {y.ticks(3).map((value) => (
        <text key={value} x={LEFT - 4} y={y(value)} dy="0.35em" textAnchor="end">
          {figureBeside(line, compactNumber)(value)}
        </text>
      ))}
      {[false, true].map((isFavourable) => (
        <g key={String(isFavourable)} stroke={isFavourable ? COLOURS.main : COLOURS.second}>
          <path
            d={pathOf(isFavourable, ({ low, high }, at) => `M${at} ${y(low)}V${y(high)}`)}
            strokeWidth={step < 3 ? step : Math.min(4, step * 0.6)}
            strokeOpacity={0.4}
          />
          <path
            d={pathOf(isFavourable, ({ estimate }, at) => `M${at} ${y(estimate)}h0`)}
            strokeWidth={Math.max(2, Math.min(6, step * 0.8))}
            strokeLinecap="round"
          />
        </g>
      ))}
      <line x1={LEFT} x2={WIDTH} y1={y(line.value)} y2={y(line.value)} stroke={COLOURS.ink} />
      <line x1={LEFT} x2={WIDTH} y1={BOTTOM} y2={BOTTOM} stroke={COLOURS.quiet} />
      {favourable > 0 && others > 0 && (
        <line
          x1={x(others - 0.5)}
          x2={x(others - 0.5)}
          y1={TOP}
          y2={BOTTOM + 3}
          stroke={COLOURS.quiet}
          strokeDasharray="2 2"
        />
      )}
      {chosen >= 0 && (
        <>
          <line
            x1={x(chosen)}
            x2={x(chosen)}
            y1={y(ordered[chosen].low)}
            y2={y(ordered[chosen].high)}
            stroke={COLOURS.ink}
            strokeWidth={1.5}
          />
          <Marker x={x(chosen)} y={y(ordered[chosen].estimate)} shape="diamond" colour={COLOURS.ink} />
        </>
      )}
      <ChartLabel x={WIDTH - 2} y={y(line.value) + (y(line.value) > BOTTOM - 14 ? -4 : 12)} anchor="end">
        {line.label}
      </ChartLabel>
      {others > 0 && (
        <text x={LEFT} y={HEIGHT - 4}>
          {formatCount(others)} not favourable
        </text>
      )}
      {favourable > 0 && (
        <text x={WIDTH} y={HEIGHT - 4} textAnchor="end">
          {formatCount(favourable)} favourable
        </text>
      )}
    </svg>
  );
}
