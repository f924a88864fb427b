import type { ReactElement } from "react";
import { REPORTED_LEVEL } from "../../src/decisions/judge";
import { formatLevel, formatNumber, formatProbability } from "../../src/format";
import type { BetaShapes } from "../../src/numerics/logit-beta";
import { WEEKLY_WORDS } from "../../src/reporting/regression/plain-words";
import { EffectChart } from "../charts/SensitivityCharts";
import { FigureTable } from "../controls/FigureTable";
import { JobStatus } from "../controls/JobStatus";
import { Caption, Pair } from "../controls/layout";
import { ABOVE_ZERO, type NumberCheck, NumberField } from "../controls/NumberField";
import { Results } from "../controls/Results";
import { useReviewJob } from "../jobs/use-review-job";
import type { Review } from "../review/review";
import type { ViewProps } from "../state/pane";
import type { WeeklyChannel } from "./jobs";

type Beliefs = NonNullable<Review["strengthPriors"]>;

const DEFAULTS: Beliefs = { spend: 0.1, outcome: 0.1, certainty: 10, overstated: 1 };
const AN_R2: NumberCheck = (value) => (value > 0 && value < 1 ? undefined : "Type a percentage above 0, below 100.");
const A_CHANCE: NumberCheck = (value) => (value >= 0 && value <= 1 ? undefined : "Type a percentage from 0 to 100.");
const FIELDS: [keyof Beliefs, string, NumberCheck][] = [
  ["spend", "Expected R² with spend", AN_R2],
  ["outcome", "Expected R² with sales", AN_R2],
  ["certainty", "Certainty (a + b)", ABOVE_ZERO],
  ["overstated", "Chance it overstates", A_CHANCE],
];

/** The priors belong to the review, so they hold for every channel. */
export function StrengthPriorsForm({ pane, channel }: ViewProps & { channel: WeeklyChannel }): ReactElement {
  const beliefs = pane.review.strengthPriors ?? DEFAULTS;
  const shapes = (mean: number): BetaShapes => ({ a: mean * beliefs.certainty, b: (1 - mean) * beliefs.certainty });
  const priors = { spend: shapes(beliefs.spend), outcome: shapes(beliefs.outcome), overstated: beliefs.overstated };
  const job = useReviewJob(pane, "weekly.effect", { name: channel.name, priors });
  const curve = job.value;
  return (
    <>
      <Caption>{WEEKLY_WORDS.priors}</Caption>
      <Pair>
        {FIELDS.map(([field, label, check]) => (
          <NumberField
            key={field}
            label={label}
            isPercent={field !== "certainty"}
            check={check}
            value={beliefs[field]}
            onChange={(value = DEFAULTS[field]) => pane.change({ strengthPriors: { ...beliefs, [field]: value } })}
          />
        ))}
      </Pair>
      <JobStatus job={job} label="Integrating over the priors" />
      {curve && (
        <Results isOutdated={job.isRunning}>
          <EffectChart curve={curve} breakEven={channel.breakEven} />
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
