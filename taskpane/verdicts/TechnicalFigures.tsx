import type { ReactElement } from "react";
import { DEFAULT_DECISION } from "../../src/bias/decision";
import type { StandardOfProof } from "../../src/decisions/judge";
import type { ChannelCharts, ChannelDetail } from "../../src/reporting/channel-detail";
import { Caption } from "../controls/layout";
import { NumberField, ZERO_OR_MORE } from "../controls/NumberField";
import type { ViewProps } from "../state/pane";
import type { ChannelFigures } from "./analysis";
import { BiasFigures, TippingFigures } from "./figure-tables";

export interface AnalystProps extends ViewProps {
  standard: StandardOfProof;
  reading: string;
  figures: ChannelFigures;
  detail: ChannelDetail & ChannelCharts;
}

/** A channel's verdict in an analyst's terms. */
export function TechnicalFigures({ pane, standard, reading, figures, detail }: AnalystProps): ReactElement {
  const { measured, heldSpread } = pane.review;
  return (
    <>
      <Caption data-testid="reading">{reading}</Caption>
      <TippingFigures figures={figures} detail={detail} standard={standard} />
      <BiasFigures figures={figures} detail={detail} measured={measured} />
      <NumberField
        label="Held spread"
        isPercent
        check={ZERO_OR_MORE}
        value={heldSpread}
        hint="The spread of the bias that is held while its direction grows, for every channel."
        onChange={(typed) => pane.change({ heldSpread: typed ?? DEFAULT_DECISION.heldSpread })}
      />
    </>
  );
}
