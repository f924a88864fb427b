import { Button } from "@fluentui/react-components";
import { type ReactElement, useCallback, useMemo } from "react";
import { sum } from "../../src/numerics/moments";
import { ON_REVENUE } from "../../src/reporting/caveats";
import { JobStatus } from "../controls/JobStatus";
import { Paragraph, Stack } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Notice } from "../controls/Notice";
import { entriesAreAccepted } from "../controls/NumberField";
import { Questions } from "../controls/Questions";
import { Results, useFaded } from "../controls/Results";
import { useSheetWriter } from "../controls/use-sheet-writer";
import { useReviewJob } from "../jobs/use-review-job";
import { withAdoptedPlan } from "../review/changes";
import { roleForDetails } from "../review/review";
import type { ViewProps } from "../state/pane";
import { channelsOf } from "../verdicts/analysis";
import { BudgetForm } from "./BudgetForm";
import { NeedsVerdicts } from "./NeedsVerdicts";
import { PlanHeadline } from "./PlanResult";
import { SuggestedRows } from "./SuggestedRows";

export default function SuggestView({ pane }: ViewProps): ReactElement {
  const { review, analysis, choose } = pane;
  const channels = useMemo(() => channelsOf(analysis), [analysis]);
  const job = useReviewJob(pane, "plan.suggest", undefined, channels.length > 0);
  const { value: picture, refused, questions, locks = [], isWithinPlan = false } = job.value ?? {};
  const sheet = useSheetWriter(pane, "plan.suggestionSheet", "Writing the plan", JSON.stringify(picture?.rows));
  const isFaded = useFaded(job.isRunning);
  // A lock is kept under the name that its channel had then.
  const typed = JSON.stringify(locks);
  const onLock = useCallback(
    (channel: string, isLocked: boolean): void => {
      const names = (JSON.parse(typed) as typeof locks).flatMap(([name, meant]) => (meant === channel ? name : []));
      choose(isLocked ? { locked: [channel] } : { unlist: { locked: [channel, ...names] } });
    },
    [choose, typed],
  );
  if (channels.length === 0) return <NeedsVerdicts pane={pane} what="Suggesting a plan" />;

  const { plan, shortfall } = picture ?? {};
  const locked = (review.choices.locked ?? []).map((name) => locks.find(([each]) => each === name)?.[1] ?? name);
  const isOnRevenue = channels.some(({ figures }) => figures?.findings.onRevenue);
  const today = sum(channels.map(({ spend }) => spend ?? NaN));
  const adopt = (): void => {
    if (!picture || !entriesAreAccepted()) return;
    const moves = picture.rows.flatMap(({ channel, spend, change }) =>
      change ? { channel, current: spend, change } : [],
    );
    pane.change((current) => withAdoptedPlan(current, { moves, isPerPeriod: picture.isPerPeriod }));
    pane.goTo("plan");
  };
  return (
    <Stack>
      <BudgetForm
        pane={pane}
        spend={picture?.spend ?? (today || undefined)}
        change={plan?.change}
        isWithinPlan={isWithinPlan}
      />
      <JobStatus job={job} label="Finding the best plan" />
      <Questions pane={pane} questions={questions} refused={refused} />
      {refused?.code === "allocationNeedsSpend" && (
        <Button style={{ alignSelf: "start" }} onClick={() => pane.askFor(roleForDetails(review))}>
          Add a table of spend
        </Button>
      )}
      {plan?.outcome && <PlanHeadline outcome={plan.outcome} isFaded={isFaded} />}
      {job.value && (
        <Results isOutdated={job.isRunning}>
          {shortfall && <Notice intent={plan ? "warning" : "info"}>{shortfall}</Notice>}
          {plan && (
            <>
              <Paragraph data-testid="sentence">
                {plan.sentence} {plan.total}
              </Paragraph>
              {[...plan.cautions, ...(isOnRevenue ? [ON_REVENUE] : [])].map((caution, i) => (
                <Notice key={i} intent="warning">
                  {caution}
                </Notice>
              ))}
              <Button
                appearance={shortfall ? "secondary" : "primary"}
                disabledFocusable={isFaded}
                onClick={job.isRunning ? undefined : adopt}
              >
                Make it the review&apos;s plan
              </Button>
            </>
          )}
          {(picture ?? (locked.length > 0 || refused?.code === "totalBeyondLimits")) && (
            <SuggestedRows
              rows={picture?.rows ?? channels.map(({ name }) => ({ channel: name, change: 0, reason: "" }))}
              currency={analysis?.provenance.currency}
              {...{ locked, onLock }}
            />
          )}
          {plan && <Notes notes={plan.notes.filter((note) => note !== ON_REVENUE)} />}
        </Results>
      )}
      {picture && (
        <Button disabledFocusable={sheet.isRunning} onClick={sheet.write}>
          Write it to a sheet
        </Button>
      )}
      {sheet.status}
    </Stack>
  );
}
