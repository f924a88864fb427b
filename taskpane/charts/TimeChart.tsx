import type { ReactElement } from "react";
import { formatNumber } from "../../src/format";
import { dateName } from "../../src/geo/panel";
import { dateOf } from "../../src/reading/table/date-text";
import { Caption, Tight } from "../controls/layout";
import { Chart } from "./Chart";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import type { Stroke } from "./Legend";
import { compactNumber, pathThrough, plotOf } from "./plot";
import { useCursor } from "./use-cursor";

export interface TimeSeries {
  label: string;
  values: number[];
  line: Stroke;
}

/** The dates of a stretch's first and last rows. */
export interface MarkedStretch {
  start: number;
  end: number;
  label: string;
}

interface Props {
  /** What is drawn, as the name of the chart and of its axis. */
  name: string;
  measure: string;
  /** Serial numbers, in order. */
  dates: number[];
  series: TimeSeries[];
  stretches?: MarkedStretch[];
  startsAtZero?: boolean;
  /** The dates are the numbers of periods. */
  isNumbered?: boolean;
}

const HEIGHT = 170;
const DAYS_A_YEAR = 365.25;
/** The serial number of the start of 1900. */
const EPOCH = 2;

// The axis is in years, so that round ticks fall on new years.
const yearOf = (serial: number): number => 1900 + (serial - EPOCH) / DAYS_A_YEAR;
const dayOf = (year: number): Date => dateOf(Math.round((year - 1900) * DAYS_A_YEAR + EPOCH));

/** Series over time, with any marked stretches. The pointer or the arrow keys read off each date's values. */
export function TimeChart(props: Props): ReactElement {
  const { name, measure, dates, series, stretches = [], startsAtZero, isNumbered = false } = props;
  const placeOf = isNumbered ? Number : yearOf;
  const named = (date: number): string => dateName({ isNumbered }, date);
  const years = dates.map((date) => placeOf(date));
  const all = series.flatMap(({ values }) => values);
  const least = all.reduce((a, b) => Math.min(a, b), startsAtZero ? 0 : Infinity);
  const most = all.reduce((a, b) => Math.max(a, b));
  const room = (most - least || 1) * 0.04;
  const plot = plotOf([years[0], years[years.length - 1]], [least - room, most + room], HEIGHT);
  const { x, y } = plot;
  const [bottom, top] = y.range();
  const [cursor, handlers] = useCursor(plot, dates.length);
  const at = cursor ?? 0;
  const figures = series.map(({ label, values }) => `${label.toLowerCase()} ${formatNumber(values[at])}`);
  const readout = `${named(dates[at])}: ${figures.join(", ")}`;

  const [firstTick, nextTick] = x.ticks(4);
  const step = nextTick - firstTick;
  const parts: Intl.DateTimeFormatOptions =
    step >= 1
      ? { year: "numeric" }
      : step > 0.15
        ? { month: "short", year: "2-digit" }
        : { day: "numeric", month: "short" };
  const tick = (year: number): string =>
    dayOf(year)
      .toLocaleDateString("en-US", { ...parts, timeZone: "UTC" })
      .replace(" ", parts.year ? " ’" : " ");
  const halfRow = (x(years[years.length - 1]) - x(years[0])) / dates.length / 2;
  const bands = stretches.map(({ start, end, label }) => ({
    left: x(placeOf(start)) - halfRow,
    right: x(placeOf(end)) + halfRow,
    label,
  }));
  const marked = stretches.map(({ start, end }) => ` Marked: ${named(start)} to ${named(end)}.`).join("");
  return (
    <Tight>
      <div {...handlers} aria-label={name} aria-valuetext={readout}>
        <Chart
          plot={plot}
          description={`${name}, from ${named(dates[0])} to ${named(dates[dates.length - 1])}.${marked}`}
          xAxis={isNumbered ? { title: "Period", tick: String } : { title: "Date", tick }}
          yAxis={{ title: measure, tick: compactNumber }}
          legend={series.length > 1 ? series : []}
          marks={bands.map(({ left, right, label }, i) => (
            <ChartLabel key={i} x={(left + right) / 2} y={top - 1} anchor="middle" isStrong>
              {label}
            </ChartLabel>
          ))}
        >
          {bands.map(({ left, right }, i) => (
            <rect
              key={i}
              x={left}
              y={top}
              width={Math.max(2, right - left)}
              height={bottom - top}
              fill={COLOURS.second}
              fillOpacity={0.35}
            />
          ))}
          {series.map(({ label, values, line }) => (
            <path key={label} d={pathThrough(plot, years, values)} strokeLinejoin="round" {...line} />
          ))}
          {cursor !== undefined && <path d={`M${x(years[at])} ${top}V${bottom}`} stroke={COLOURS.ink} />}
        </Chart>
      </div>
      <Caption>{cursor === undefined ? "Hover or use the arrow keys for values." : readout}</Caption>
    </Tight>
  );
}
