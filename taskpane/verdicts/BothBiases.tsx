import type { ReactElement } from "react";
import { SurfaceChart } from "../charts/SurfaceChart";
import { Caption, Tight } from "../controls/layout";
import type { AnalystProps } from "./TechnicalFigures";

/** Which pairs of direction and spread a channel survives. */
export default function BothBiases({ pane, standard, figures, detail }: AnalystProps): ReactElement {
  const { benchmark, findings } = figures;
  return (
    <Tight>
      <SurfaceChart
        surface={detail.surface}
        end={detail.sizes[detail.sizes.length - 1]}
        standard={standard}
        benchmark={typeof benchmark?.bias === "number" ? benchmark.bias : undefined}
        measured={pane.review.measured}
      />
      <Caption>
        {findings.unsupported
          ? "It is not supported even with no bias."
          : "It stays supported while the bias is in the shaded area."}
      </Caption>
    </Tight>
  );
}
