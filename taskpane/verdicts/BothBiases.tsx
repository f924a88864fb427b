import type { ReactElement } from "react";
import type { Bias } from "../../src/bias/probability";
import type { StandardOfProof } from "../../src/decisions/judge";
import type { ChannelCharts } from "../../src/reporting/channel-detail";
import { SurfaceChart } from "../charts/SurfaceChart";
import { useLayout } from "../controls/layout";
import type { ChannelFigures } from "./analysis";

interface Props {
  standard: StandardOfProof;
  figures: ChannelFigures;
  charts: ChannelCharts;
  measured?: Bias;
}

/** Which pairs of direction and spread a channel survives. */
export default function BothBiases({
  standard,
  figures: { benchmark, findings },
  charts,
  measured,
}: Props): ReactElement {
  const layout = useLayout();
  return (
    <div className={layout.tight}>
      <SurfaceChart
        surface={charts.surface}
        end={charts.sizes[charts.sizes.length - 1]}
        standard={standard}
        benchmark={typeof benchmark?.bias === "number" ? benchmark.bias : undefined}
        measured={measured}
      />
      <p className={layout.caption}>
        {findings.unsupported
          ? "It is not supported even with no bias."
          : "It stays supported while the bias is in the shaded area."}
      </p>
    </div>
  );
}
