import { Label, Slider, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactElement, memo, useEffect, useId, useState } from "react";
import { DEFAULT_DECISION } from "../../src/bias/decision";
import { formatLevel, formatNumber, listOf, shorten } from "../../src/format";
import type { Choices } from "../../src/study/choices";
import { Caption, Pair } from "../controls/layout";
import { ABOVE_ZERO, A_SHARE, NumberField } from "../controls/NumberField";
import { SmallLink } from "../controls/small";
import type { Pane, ViewProps } from "../state/pane";
import { channelsOf } from "../verdicts/analysis";

export const MARGIN_FIELD = "leeway-margin";
const BREAK_EVEN_FIELD = "leeway-break-even";

const useStyles = makeStyles({
  root: {
    flexShrink: 0,
    padding: "4px 12px 8px",
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  slider: { display: "grid", gridTemplateColumns: "106px minmax(0, 1fr)", alignItems: "center" },
  reveal: { alignSelf: "end", justifySelf: "start", paddingBottom: "4px" },
});

/** What a channel must show. It stays in sight while the results above it scroll. */
export function DecisionBar({ pane: { review, analysis, change, choose } }: ViewProps): ReactElement {
  const [styles, id] = [useStyles(), useId()];
  const own = analysis?.withOwnHurdle ?? [];
  const areAll = own.length === channelsOf(analysis).length;
  const names = areAll
    ? "any channel"
    : listOf(
        own.map((name) => shorten(name, 16)),
        2,
      );
  return (
    <div className={styles.root} role="group" aria-label="Decision">
      <div className={styles.slider}>
        <Label size="small" htmlFor={id}>
          Confidence <b>{formatLevel(review.confidence)}</b>
        </Label>
        <Slider
          id={id}
          size="small"
          min={51}
          max={99}
          value={Math.round(review.confidence * 100)}
          aria-valuetext={formatLevel(review.confidence)}
          onChange={(_, { value }) => change({ confidence: value / 100 })}
        />
      </div>
      <Hurdles choices={review.choices} areCosts={analysis?.areCosts ?? false} choose={choose} />
      <Caption role="status">
        {own.length > 0 &&
          `Not used for ${names}: a channel's own ${analysis?.areCosts ? "target" : "margin or break-even"} comes first.`}
      </Caption>
    </div>
  );
}

type HurdlesProps = Pick<Pane, "choose"> & { choices: Choices; areCosts: boolean };

const Hurdles = memo(function Hurdles({ choices, areCosts, choose }: HurdlesProps): ReactElement {
  const { margin, breakEven, targetCost } = choices;
  const implied = margin ? formatNumber(1 / margin) : String(DEFAULT_DECISION.breakEven);
  const styles = useStyles();
  // A margin implies the break-even, so most readers never need the second field. Once shown, it stays.
  const [shownBy, setShownBy] = useState<"click" | "value">();
  if (breakEven !== undefined && !shownBy) setShownBy("value");
  const showsBreakEven = areCosts ? typeof breakEven === "number" && breakEven < 1 : shownBy !== undefined;
  useEffect(() => {
    if (shownBy === "click") document.getElementById(BREAK_EVEN_FIELD)?.focus();
  }, [shownBy]);
  return (
    <Pair>
      {areCosts ? (
        <NumberField
          key="cost"
          label="Target cost"
          isMoney
          value={targetCost ?? undefined}
          check={ABOVE_ZERO}
          placeholder="per conversion"
          onChange={(value) => choose({ targetCost: value })}
        />
      ) : (
        <NumberField
          id={MARGIN_FIELD}
          label="Margin"
          isPercent
          value={margin}
          check={A_SHARE}
          onChange={(value) => choose({ margin: value })}
        />
      )}
      {!areCosts && !showsBreakEven && (
        <SmallLink className={styles.reveal} onClick={() => setShownBy("click")}>
          Or set a break-even
        </SmallLink>
      )}
      {/* A model of conversions may be judged against either. */}
      {showsBreakEven && (
        <NumberField
          id={BREAK_EVEN_FIELD}
          label="Break-even ROI"
          value={breakEven === "any" ? undefined : breakEven}
          check={ABOVE_ZERO}
          placeholder={breakEven === "any" ? "any effect" : implied}
          onChange={(value) => choose({ breakEven: value })}
        />
      )}
    </Pair>
  );
});
