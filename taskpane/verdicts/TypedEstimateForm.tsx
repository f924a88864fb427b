import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { ABOVE_ZERO, NumberField } from "../controls/NumberField";
import type { ViewProps } from "../state/pane";

export function TypedEstimateForm({ pane: { review, change } }: ViewProps): ReactElement {
  const layout = useLayout();
  const typed = review.typedEstimate;
  return (
    <div className={layout.tight}>
      <p className={layout.caption}>Type an ROI and its standard deviation.</p>
      <div className={layout.pair}>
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
      </div>
    </div>
  );
}
