import { contours } from "d3-contour";
import { type ReactElement, memo } from "react";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import type { Stroke } from "./Legend";
import type { Plot } from "./plot";

type Point = [number, number];

interface LevelsProps {
  plot: Plot;
  /** A square grid that spans the plot: a run of x values for each y, from the bottom up. */
  values: number[];
  levels: number[];
  format: (level: number) => string;
}

export const BOUNDARY: Stroke = { stroke: COLOURS.main, strokeWidth: 2.5 };
export const LEVEL: Stroke = { stroke: COLOURS.quiet, strokeWidth: 0.75 };

/** Labelled contours with a decision boundary, the side above which is shaded. */
export function Contours({ boundary, ...props }: LevelsProps & { boundary: number }): ReactElement {
  const path = pathOf(ringsAt(props.plot, props.values, boundary));
  return (
    <>
      <path d={path} fill={COLOURS.main} fillOpacity={0.16} fillRule="evenodd" />
      <UnchangedLevels {...props} />
      <path d={path} {...BOUNDARY} />
    </>
  );
}

function Levels({ plot, values, levels, format }: LevelsProps): ReactElement[] {
  const [[left, right], [bottom, top]] = [plot.x.range(), plot.y.range()];
  const isClear = ([x, y]: Point): boolean => x > left + 16 && x < right - 16 && y > top + 12 && y < bottom - 8;
  const labelled: Point[] = [];
  return levels.map((level) => {
    const rings = ringsAt(plot, values, level);
    const inside = rings
      .flat()
      .filter(isClear)
      .sort((a, b) => a[1] - b[1]);
    const spot = inside
      .slice(Math.floor(inside.length / 4))
      .find(([x, y]) => labelled.every(([u, v]) => Math.abs(x - u) > 30 || Math.abs(y - v) > 13));
    if (spot) labelled.push(spot);
    return (
      <g key={level}>
        <path d={pathOf(rings)} {...LEVEL} />
        {spot && (
          <ChartLabel x={spot[0]} y={spot[1] + 4} anchor="middle">
            {format(level)}
          </ChartLabel>
        )}
      </g>
    );
  });
}

/** A new confidence moves only the boundary, and tracing the other lines again would cost a good part of a frame. */
const UnchangedLevels = memo(Levels, (before, after) => {
  const same = (a: number[], b: number[]): boolean => a.length === b.length && a.every((value, i) => value === b[i]);
  return (
    before.plot.height === after.plot.height &&
    before.format === after.format &&
    same(before.values, after.values) &&
    same(before.levels, after.levels)
  );
});

function ringsAt(plot: Plot, values: number[], level: number): Point[][] {
  const size = Math.sqrt(values.length);
  const [[left, right], [bottom, top]] = [plot.x.range(), plot.y.range()];
  // d3 puts each value at a cell's centre and closes its rings along the outer edge, which is moved out past the clip.
  const share = (index: number): number => (index < 0.5 ? -0.1 : index > size - 0.5 ? 1.1 : (index - 0.5) / (size - 1));
  const toPlot = ([i, j]: number[]): Point => [left + share(i) * (right - left), bottom + share(j) * (top - bottom)];
  return contours()
    .size([size, size])
    .contour(values, level)
    .coordinates.flat()
    .map((ring) => ring.map(toPlot));
}

function pathOf(rings: Point[][]): string {
  return rings.map((ring) => `M${ring.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`).join("");
}
