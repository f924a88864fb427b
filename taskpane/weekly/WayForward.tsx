import type { ReactElement } from "react";
import { countOf, formatDate, listOf } from "../../src/format";
import { isRefused } from "../../src/refusal";
import { WEEKLY_WORDS } from "../../src/reporting/regression/plain-words";
import { Notice } from "../controls/Notice";
import { SmallButton } from "../controls/small";
import { inWords } from "../in-words";
import type { ViewProps } from "../state/pane";
import type { WeeklyChannel } from "./jobs";
import { datesLeftOut, leavingOut, useRolesDraft } from "./roles-draft";

interface Props extends ViewProps {
  channel: WeeklyChannel;
  /** Why it has no verdict, unless the page says so already. */
  reason?: string;
}

/** For a channel that the weekly data leaves without a verdict: the click that leads to one. */
export function WayForward({ pane, channel: { name, fit, doubt, hangsOn }, reason }: Props): ReactElement | null {
  const [draft, setDraft] = useRolesDraft(pane);
  if (hangsOn?.length === 0)
    return (
      <Notice intent="question">
        {reason} {WEEKLY_WORDS.hideRows}
      </Notice>
    );
  if (hangsOn) {
    const leaveOut = (): void => {
      const dates = [...datesLeftOut(pane.review.roles), ...hangsOn];
      pane.change(({ roles }) => ({ roles: leavingOut(roles, dates) }));
      setDraft(leavingOut(draft, dates));
    };
    const label = `Leave out ${hangsOn.length === 1 ? "that date" : `those ${hangsOn.length} dates`}`;
    const button = (
      <SmallButton aria-label={`${label}, for ${name}`} onClick={leaveOut}>
        {label}
      </SmallButton>
    );
    return (
      <Notice intent="question" action={button}>
        {reason} {WEEKLY_WORDS.leavingOut}
      </Notice>
    );
  }
  const problem = isRefused(fit) ? fit.refused : doubt;
  if (!problem) return null;
  const editRoles = (): void => {
    setDraft(draft ?? pane.review.roles);
    pane.goTo("weekly");
  };
  return (
    <Notice intent="question" action={<SmallButton onClick={editRoles}>Change the roles</SmallButton>}>
      {inWords(problem)}
    </Notice>
  );
}

/** A verdict that rests on leaving dates out says so, with the way back. */
export function DatesLeftOut({ pane }: ViewProps): ReactElement | null {
  const [draft, setDraft] = useRolesDraft(pane);
  const dates = datesLeftOut(pane.review.roles);
  if (dates.length === 0) return null;
  const putBack = (): void => {
    pane.change(({ roles }) => ({ roles: leavingOut(roles, []) }));
    setDraft(leavingOut(draft, []));
  };
  return (
    <Notice
      intent="info"
      action={<SmallButton onClick={putBack}>Put {dates.length === 1 ? "it" : "them"} back</SmallButton>}
    >
      You left {countOf(dates.length, "date")} out of the fit: {listOf(dates.map(formatDate), 12)}.
    </Notice>
  );
}
