import type { ReactElement } from "react";
import { formatNumber, formatPercent } from "../../src/format";
import { Chart } from "../charts/Chart";
import { COLOURS } from "../charts/colours";
import { type LegendEntry, Marker, type Stroke } from "../charts/Legend";
import { compactNumber, pathThrough, plotOf } from "../charts/plot";
import type { ShownDesigns } from "./jobs";

const HEIGHT = 170;
const LINES: Stroke[] = [
  { stroke: COLOURS.main, strokeWidth: 2 },
  { stroke: COLOURS.second, strokeWidth: 2, strokeDasharray: "6 3" },
  { stroke: COLOURS.ink, strokeWidth: 1.5, strokeDasharray: "2 2" },
];
const NEEDED: Stroke = { stroke: COLOURS.alert, strokeWidth: 1 };

/** Each design's error against its length, with a line for each share of sales. */
export function DesignsChart({
  designs,
  needed,
  chosen,
}: Pick<ShownDesigns, "designs" | "needed"> & { chosen?: number }): ReactElement | null {
  const judged = designs.flatMap(({ se, ...design }, i) => (se === undefined ? [] : { ...design, se, i }));
  if (judged.length === 0) return null;
  const lengths = [...new Set(designs.map(({ weeks }) => weeks))];
  const series = LINES.map((line, at) => ({
    line,
    label: `${formatPercent(designs[at * lengths.length].share)} of sales`,
    points: judged.filter(({ i }) => Math.floor(i / lengths.length) === at),
  }));
  const most = Math.max(needed ?? 0, ...judged.map(({ se }) => se));
  const plot = plotOf([lengths[0] - 1, lengths[lengths.length - 1] + 1], [0, 1.1 * most], HEIGHT);
  const { x, y } = plot;
  const mark = judged.find(({ i }) => i === chosen);
  const legend: (LegendEntry | false)[] = [
    ...series,
    needed !== undefined && { label: `Needed: ${formatNumber(needed)}`, line: NEEDED },
    mark !== undefined && { label: "This design", shape: "diamond" },
  ];
  const ranges = series.flatMap(({ label, points }) =>
    points.length > 0
      ? `${label}: ${points.map(({ weeks, se }) => `${formatNumber(se)} in ${weeks} weeks`).join(", ")}.`
      : [],
  );
  return (
    <Chart
      plot={plot}
      description={`The error of each design. ${ranges.join(" ")}`}
      xAxis={{ title: "Weeks", tick: String }}
      yAxis={{ title: "Error on the ROI", tick: compactNumber }}
      legend={legend.filter((entry) => entry !== false)}
      marks={mark && <Marker x={x(mark.weeks)} y={y(mark.se)} shape="diamond" colour={COLOURS.ink} />}
    >
      {needed !== undefined && <path d={`M${x.range()[0]} ${y(needed)}H${x.range()[1]}`} {...NEEDED} />}
      {series.map(({ line, points }, i) => (
        <g key={i}>
          <path
            d={pathThrough(
              plot,
              points.map(({ weeks }) => weeks),
              points.map(({ se }) => se),
            )}
            {...line}
          />
          {points.map(({ weeks, se }) => (
            <circle key={weeks} cx={x(weeks)} cy={y(se)} r={2} fill={line.stroke} />
          ))}
        </g>
      ))}
    </Chart>
  );
}
