import { contours } from "d3-contour";
import type { ReactElement } from "react";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import type { Stroke } from "./Legend";
import type { Plot } from "./plot";

type Point = [number, number];

interface Props {
  plot: Plot;
  /** A square grid that spans the plot: a run of x values for each y, from the bottom up. */
  values: number[];
  /** The decision boundary. The side above it is shaded. */
  boundary: number;
  levels: number[];
  format: (level: number) => string;
}

export const BOUNDARY: Stroke = { stroke: COLOURS.main, strokeWidth: 2.5 };
export const LEVEL: Stroke = { stroke: COLOURS.quiet, strokeWidth: 0.75 };

export function Contours({ plot, values, boundary, levels, format }: Props): ReactElement {
  const size = Math.sqrt(values.length);
  const [[left, right], [bottom, top]] = [plot.x.range(), plot.y.range()];
  // d3 puts each value at a cell's centre and closes its rings along the outer edge, which is moved out past the clip.
  const share = (index: number): number => (index < 0.5 ? -0.1 : index > size - 0.5 ? 1.1 : (index - 0.5) / (size - 1));
  const toPlot = ([i, j]: number[]): Point => [left + share(i) * (right - left), bottom + share(j) * (top - bottom)];
  const ringsAt = (level: number): Point[][] =>
    contours()
      .size([size, size])
      .contour(values, level)
      .coordinates.flat()
      .map((ring) => ring.map(toPlot));
  const pathOf = (rings: Point[][]): string =>
    rings.map((ring) => `M${ring.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`).join("");
  const isClear = ([x, y]: Point): boolean => x > left + 16 && x < right - 16 && y > top + 12 && y < bottom - 8;
  const labelled: Point[] = [];
  const boundaryPath = pathOf(ringsAt(boundary));
  return (
    <>
      <path d={boundaryPath} fill={COLOURS.main} fillOpacity={0.16} fillRule="evenodd" />
      {levels.map((level) => {
        const rings = ringsAt(level);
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
      })}
      <path d={boundaryPath} {...BOUNDARY} />
    </>
  );
}
