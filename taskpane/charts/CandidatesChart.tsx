import { scaleLinear } from "d3-scale";
import type { ReactElement } from "react";
import { formatCount, formatNumber } from "../../src/format";
import { Drawing } from "./Chart";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import { spanOf } from "./IntervalChart";
import { Marker } from "./Legend";
import { type JudgingLine, type Ranged, WIDTH, compactNumber, figureBeside } from "./plot";

export interface Candidate extends Ranged {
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
  const level = y(line.value);
  const step = (WIDTH - LEFT) / ordered.length;
  const x = (place: number): number => LEFT + (place + 0.5) * step;
  const rangeAt = ({ low, high }: Candidate, at: number): string => `M${at} ${y(low)}V${y(high)}`;
  const pathOf = (isFavourable: boolean, stroke: (candidate: Candidate, at: number) => string): string =>
    ordered.map((each, place) => (each.isFavourable === isFavourable ? stroke(each, x(place)) : "")).join("");
  const favourable = candidates.filter(({ isFavourable }) => isFavourable).length;
  const others = candidates.length - favourable;
  const chosen = ordered.findIndex(({ isChosen }) => isChosen);
  const estimates = candidates.map(({ estimate }) => estimate);
  const [least, most] = [Math.min(...estimates), Math.max(...estimates)].map(figureBeside(line, formatNumber));
  return (
    <Drawing
      height={HEIGHT}
      description={`${description} Their estimates run from ${least} to ${most}. ${line.label}.`}
    >
      <rect x={LEFT} y={level} width={WIDTH - LEFT} height={BOTTOM - level} fill={COLOURS.ink} fillOpacity={0.06} />
      {y.ticks(3).map((value) => (
        <text key={value} x={LEFT - 4} y={y(value)} dy="0.35em" textAnchor="end">
          {figureBeside(line, compactNumber)(value)}
        </text>
      ))}
      {[false, true].map((isFavourable) => (
        <g key={String(isFavourable)} stroke={isFavourable ? COLOURS.main : COLOURS.second}>
          <path
            d={pathOf(isFavourable, rangeAt)}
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
      <line x1={LEFT} x2={WIDTH} y1={level} y2={level} stroke={COLOURS.ink} />
      <line x1={LEFT} x2={WIDTH} y1={BOTTOM} y2={BOTTOM} stroke={COLOURS.quiet} />
      {favourable > 0 && others > 0 && (
        <path d={`M${x(others - 0.5)} ${TOP}V${BOTTOM + 3}`} stroke={COLOURS.quiet} strokeDasharray="2 2" />
      )}
      {chosen >= 0 && (
        <>
          <path d={rangeAt(ordered[chosen], x(chosen))} stroke={COLOURS.ink} strokeWidth={1.5} />
          <Marker x={x(chosen)} y={y(ordered[chosen].estimate)} shape="diamond" colour={COLOURS.ink} />
        </>
      )}
      <ChartLabel x={WIDTH - 2} y={level + (level > BOTTOM - 14 ? -4 : 12)} anchor="end">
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
    </Drawing>
  );
}
