import { Label, Slider, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactElement, memo, useId, useState } from "react";
import { DEFAULT_DECISION } from "../../src/bias/decision";
import { formatLevel } from "../../src/format";
import { useLayout } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import type { ViewProps } from "../view-props";

const useStyles = makeStyles({
  root: {
    flexShrink: 0,
    padding: "6px 12px 10px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  slider: { display: "grid", gridTemplateColumns: "106px minmax(0, 1fr)", alignItems: "center" },
});

/** The decision's three settings. They stay in sight while the results above them scroll. */
export const DecisionBar = memo(function DecisionBar({
  settings,
  change,
  areCosts,
}: Pick<ViewProps, "settings" | "change"> & { areCosts: boolean }): ReactElement {
  const [styles, layout, id] = [useStyles(), useLayout(), useId()];
  const [isSpreadCleared, setSpreadCleared] = useState(false);
  const hurdle = areCosts ? "targetCost" : "breakEven";
  return (
    <div className={styles.root} role="group" aria-label="Decision">
      <div className={styles.slider}>
        <Label size="small" htmlFor={id}>
          Confidence <b>{formatLevel(settings.confidence)}</b>
        </Label>
        <Slider
          id={id}
          size="small"
          min={51}
          max={99}
          value={Math.round(settings.confidence * 100)}
          aria-valuetext={formatLevel(settings.confidence)}
          onChange={(_, { value }) => change({ confidence: value / 100 })}
        />
      </div>
      <div className={layout.pair}>
        <NumberField
          label={areCosts ? "Target cost" : "Break-even ROI"}
          key={hurdle}
          value={settings[hurdle]}
          placeholder={areCosts ? "required" : String(DEFAULT_DECISION.breakEven)}
          onChange={(value) => change({ [hurdle]: value })}
        />
        <NumberField
          label="Held spread"
          isPercent
          value={isSpreadCleared ? undefined : settings.heldSpread}
          placeholder={String(DEFAULT_DECISION.heldSpread * 100)}
          onChange={(heldSpread) => {
            setSpreadCleared(heldSpread === undefined);
            change({ heldSpread: heldSpread ?? DEFAULT_DECISION.heldSpread });
          }}
        />
      </div>
    </div>
  );
});
