import { type ReactElement, memo } from "react";
import type { StandardOfProof } from "../../src/decisions/judge";
import type { Bias } from "../../src/bias/probability";
import { formatLevel } from "../../src/format";
import { Chart } from "./Chart";
import { COLOURS } from "./colours";
import { BOUNDARY, Contours, LEVEL } from "./Contours";
import { type LegendEntry, Marker } from "./Legend";
import { percentTick, plotOf } from "./plot";

const HEIGHT = 220;
const LEVELS = [0.1, 0.3, 0.5, 0.7, 0.8, 0.99];

interface Props {
  surface: number[];
  /** Where both axes end. */
  end: number;
  standard: StandardOfProof;
  benchmark?: number;
  measured?: Bias;
}

/** P(ROI > break-even) over direction and spread together, with the decision boundary. */
export const SurfaceChart = memo(function SurfaceChart(props: Props): ReactElement {
  const { surface, end, standard, benchmark, measured } = props;
  const plot = plotOf([0, end], [0, end], HEIGHT);
  const points = [
    {
      label: "Benchmark, as a shift",
      shape: "circle" as const,
      colour: COLOURS.alert,
      bias: benchmark === undefined ? undefined : { direction: benchmark, spread: standard.heldSpread },
    },
    { label: "Measured bias", shape: "diamond" as const, colour: COLOURS.ink, bias: measured },
  ].flatMap(({ bias, ...point }) =>
    bias && bias.direction >= 0 && Math.max(bias.direction, bias.spread) <= end ? [{ ...point, ...bias }] : [],
  );
  const legend: LegendEntry[] = [
    { label: `Boundary at ${formatLevel(standard.confidence)}`, line: BOUNDARY },
    { label: "Equal probability", line: LEVEL },
    ...points,
  ];
  return (
    <Chart
      plot={plot}
      description="Contours of the probability of clearing break-even, over the direction and the spread of the bias. The channel is supported in the shaded area."
      xAxis={{ title: "Direction: how far the ROI is overstated", tick: percentTick }}
      yAxis={{ title: "Spread of the bias", tick: percentTick }}
      legend={legend}
      marks={points.map(({ label, direction, spread, ...look }) => (
        <Marker key={label} x={plot.x(direction)} y={plot.y(spread)} {...look} />
      ))}
    >
      <Contours
        plot={plot}
        values={surface}
        boundary={standard.confidence}
        levels={LEVELS.filter((level) => Math.abs(level - standard.confidence) > 0.02)}
        format={percentTick}
      />
    </Chart>
  );
});
