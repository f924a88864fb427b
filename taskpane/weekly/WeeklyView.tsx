import { type ReactElement, useEffect, useRef } from "react";
import { WEEKLY_WORDS } from "../../src/reporting/regression/plain-words";
import { JobStatus } from "../controls/JobStatus";
import { Between, Caption, Paragraph, Stack, Title } from "../controls/layout";
import { SmallButton } from "../controls/small";
import { useReviewJob } from "../jobs/use-review-job";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";
import { useRolesDraft } from "./roles-draft";
import { RolesForm } from "./RolesForm";
import { WeeklyResults } from "./WeeklyResults";

export default function WeeklyView({ pane }: ViewProps): ReactElement {
  const { sources, roles } = pane.review;
  const [draft, setDraft] = useRolesDraft(pane);
  const showsForm = sources.weekly !== undefined && (draft !== undefined || !roles);
  const proposal = useReviewJob(pane, "weekly.propose", undefined, showsForm);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.closest("[role=tabpanel]")?.scrollTo(0, 0), [showsForm]);
  return (
    <Stack ref={top}>
      {!sources.weekly && (
        <>
          <Title>Check against weekly data</Title>
          <Paragraph>{WEEKLY_WORDS.purpose}</Paragraph>
          <Caption>{WEEKLY_WORDS.layout}</Caption>
        </>
      )}
      <Between>
        <SourceRequest pane={pane} role="weekly" label="Add weekly sales and spend" />
        {sources.weekly && !showsForm && (
          <SmallButton style={{ flexShrink: 0 }} onClick={() => setDraft(roles)}>
            Edit roles
          </SmallButton>
        )}
      </Between>
      <JobStatus job={proposal} label="Looking at the columns" />
      {proposal.value && <RolesForm pane={pane} proposals={proposal.value} />}
      {sources.weekly && !showsForm && <WeeklyResults pane={pane} />}
    </Stack>
  );
}
