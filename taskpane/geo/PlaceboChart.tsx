import type { ReactElement } from "react";
import { Chart } from "../charts/Chart";
import { ChartLabel } from "../charts/ChartLabel";
import { COLOURS } from "../charts/colours";
import { compactNumber, plotOf } from "../charts/plot";

const HEIGHT = 130;
const BINS = 21;

/** How far the groups with no test strayed, with the test's effect among them. */
export function PlaceboChart({
  effect,
  placebos,
  description,
}: {
  effect: number;
  placebos: number[];
  description: string;
}): ReactElement {
  const [least, most] = [Math.min(0, effect, ...placebos), Math.max(0, effect, ...placebos)];
  const width = (most - least) / (BINS - 1);
  const counts = Array.from(
    { length: BINS },
    (_, bin) => placebos.filter((each) => Math.round((each - least) / width) === bin).length,
  );
  const plot = plotOf([least - width, most + width], [0, Math.max(5, 1.15 * Math.max(...counts))], HEIGHT);
  const { x, y } = plot;
  const [bottom, top] = y.range();
  const isOnLeft = effect < (least + most) / 2;
  return (
    <Chart
      plot={plot}
      description={description}
      xAxis={{ title: "Effect on sales", tick: compactNumber }}
      yAxis={{ title: "Placebos", tick: String }}
      legend={[]}
      marks={
        <ChartLabel x={x(effect) + (isOnLeft ? 4 : -4)} y={top + 8} anchor={isOnLeft ? "start" : "end"} isStrong>
          The test
        </ChartLabel>
      }
    >
      {counts.map((count, bin) => (
        <rect
          key={bin}
          x={x(least + (bin - 0.45) * width)}
          y={y(count)}
          width={0.9 * (x(width) - x(0))}
          height={bottom - y(count)}
          fill={COLOURS.quiet}
          fillOpacity={0.6}
        />
      ))}
      <path d={`M${x(effect)} ${top}V${bottom}`} stroke={COLOURS.main} strokeWidth={2.5} />
    </Chart>
  );
}
