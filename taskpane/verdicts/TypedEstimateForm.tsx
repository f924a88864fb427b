import type { ReactElement } from "react";
import { Caption, Pair, Tight } from "../controls/layout";
import { ABOVE_ZERO, NumberField } from "../controls/NumberField";
import type { ViewProps } from "../state/pane";

export function TypedEstimateForm({ pane: { review, change } }: ViewProps): ReactElement {
  const typed = review.typedEstimate;
  return (
    <Tight>
      <Caption>Type an ROI and its standard deviation.</Caption>
      <Pair>
        <NumberField
          label="Estimate"
          value={typed?.roi}
          onChange={(roi) => change({ typedEstimate: { ...typed, roi } })}
        />
        <NumberField
          label="Sd"
          value={typed?.sd}
          check={ABOVE_ZERO}
          onChange={(sd) => change({ typedEstimate: { ...typed, sd } })}
        />
      </Pair>
    </Tight>
  );
}
