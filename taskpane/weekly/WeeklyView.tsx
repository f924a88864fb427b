import { type ReactElement, useEffect, useRef } from "react";
import { WEEKLY_WORDS } from "../../src/reporting/regression/plain-words";
import { JobStatus } from "../controls/JobStatus";
import { useLayout } from "../controls/layout";
import { SmallButton } from "../controls/small";
import { useReviewJob } from "../jobs/use-review-job";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";
import { useRolesDraft } from "./roles-draft";
import { RolesForm } from "./RolesForm";
import { WeeklyResults } from "./WeeklyResults";

export default function WeeklyView({ pane }: ViewProps): ReactElement {
  const layout = useLayout();
  const { sources, roles } = pane.review;
  const [draft, setDraft] = useRolesDraft(pane);
  const showsForm = sources.weekly !== undefined && (draft !== undefined || !roles);
  const proposal = useReviewJob(pane, "weekly.propose", undefined, showsForm);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.closest("[role=tabpanel]")?.scrollTo(0, 0), [showsForm]);
  return (
    <div ref={top} className={layout.stack}>
      {!sources.weekly && (
        <>
          <h2 className={layout.title}>Check against weekly data</h2>
          <p className={layout.text}>{WEEKLY_WORDS.purpose}</p>
          <p className={layout.caption}>{WEEKLY_WORDS.layout}</p>
        </>
      )}
      <div className={layout.between}>
        <SourceRequest pane={pane} role="weekly" label="Add weekly sales and spend" />
        {sources.weekly && !showsForm && (
          <SmallButton style={{ flexShrink: 0 }} onClick={() => setDraft(roles)}>
            Edit roles
          </SmallButton>
        )}
      </div>
      <JobStatus job={proposal} label="Looking at the columns" />
      {proposal.value && <RolesForm pane={pane} proposals={proposal.value} />}
      {sources.weekly && !showsForm && <WeeklyResults pane={pane} />}
    </div>
  );
}
