import { type ReactElement, useMemo, useState } from "react";
import { REPORTED_LEVEL } from "../../src/decisions/judge";
import { formatLevel, formatNumber, formatProbability } from "../../src/format";
import type { BetaShapes } from "../../src/numerics/logit-beta";
import { refuse } from "../../src/refusal";
import type { ChannelEstimate } from "../../src/regression/weekly-model";
import type { EffectCurve } from "../../src/reporting/regression/effect-curve";
import { EffectChart } from "../charts/SensitivityCharts";
import { FigureTable } from "../controls/FigureTable";
import { useLayout } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import { Results } from "../controls/Results";
import { type Work, useJob } from "../jobs/use-job";
import { JobStatus } from "../controls/JobStatus";
import type { ViewProps } from "../state/pane";

/** Each Beta prior as its mean, and the sum of its shapes. */
type Beliefs = Record<"spend" | "outcome" | "certainty" | "overstated", number | undefined>;

const FIELDS: [keyof Beliefs, string][] = [
  ["spend", "Expected R² with spend"],
  ["outcome", "Expected R² with sales"],
  ["certainty", "Certainty (a + b)"],
  ["overstated", "Chance it overstates"],
];

export function StrengthPriorsForm({
  pane: { run },
  fit,
  breakEven,
}: ViewProps & { fit: ChannelEstimate; breakEven: number }): ReactElement {
  const layout = useLayout();
  const [beliefs, setBeliefs] = useState<Beliefs>({ spend: 0.1, outcome: 0.1, certainty: 10, overstated: 1 });
  const job = useJob(
    useMemo(
      (): Work<EffectCurve> => async (options) => {
        const { spend = NaN, outcome = NaN, certainty = NaN, overstated = NaN } = beliefs;
        if (
          ![spend, outcome].every((mean) => mean > 0 && mean < 1) ||
          !(certainty > 0) ||
          !(overstated >= 0 && overstated <= 1)
        ) {
          refuse("Give each expected R² above 0% and below 100%, a certainty above 0, and a chance from 0% to 100%.");
        }
        const shapes = (mean: number): BetaShapes => ({ a: mean * certainty, b: (1 - mean) * certainty });
        return run(
          "weekly.effect",
          { fit, breakEven, priors: { spend: shapes(spend), outcome: shapes(outcome), overstated } },
          options,
        );
      },
      [run, beliefs, fit, breakEven],
    ),
  );
  const curve = job.value;
  return (
    <>
      <p className={layout.caption}>
        These Beta priors are your guesses. The data cannot check them, and more data never sharpens them.
      </p>
      <div className={layout.pair}>
        {FIELDS.map(([field, label]) => (
          <NumberField
            key={field}
            label={label}
            isPercent={field !== "certainty"}
            value={beliefs[field]}
            onChange={(value) => setBeliefs({ ...beliefs, [field]: value })}
          />
        ))}
      </div>
      <JobStatus job={job} label="Integrating over the priors" />
      {curve && (
        <Results isOutdated={job.isRunning}>
          <EffectChart curve={curve} breakEven={breakEven} />
          <FigureTable
            caption="Under these priors"
            rows={[
              ["Probability above break-even", formatProbability(curve.probability)],
              [
                `ROI, ${formatLevel(REPORTED_LEVEL)} interval`,
                `${formatNumber(curve.low)} to ${formatNumber(curve.high)}`,
              ],
            ]}
          />
        </Results>
      )}
    </>
  );
}
