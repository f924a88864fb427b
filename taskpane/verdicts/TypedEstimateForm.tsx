import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import type { TypedEstimate } from "./use-verdicts";

export function TypedEstimateForm({
  typed,
  onChange,
}: {
  typed: TypedEstimate;
  onChange: (typed: TypedEstimate | undefined) => void;
}): ReactElement {
  const layout = useLayout();
  return (
    <div className={layout.tight}>
      <div className={layout.between}>
        <p className={layout.caption}>Type an ROI and its standard deviation.</p>
        <Link as="button" style={{ fontSize: 12, flexShrink: 0 }} onClick={() => onChange(undefined)}>
          Use cells
        </Link>
      </div>
      <div className={layout.pair}>
        <NumberField
          label="Estimate"
          value={typed.estimate}
          onChange={(estimate) => onChange({ ...typed, estimate })}
        />
        <NumberField label="Sd" value={typed.sd} onChange={(sd) => onChange({ ...typed, sd })} />
      </div>
    </div>
  );
}
