import type { ReactElement } from "react";
import { borrowedDoubtSentence } from "../../src/reporting/decisions/lift-tests";
import { Notice } from "../controls/Notice";
import type { ViewProps } from "../state/pane";
import { channelsOf } from "../verdicts/analysis";

/** A test of one channel can overturn others, which its own result does not show. */
export function BorrowedDoubt({ pane }: ViewProps): ReactElement | null {
  const overturned = channelsOf(pane.analysis).filter(
    ({ verdict, figures }) => verdict === "overturned" && figures?.benchmark?.gapIn === "other tests",
  );
  if (overturned.length === 0) return null;
  return <Notice intent="warning">{borrowedDoubtSentence(overturned.map(({ name }) => name))}</Notice>;
}
