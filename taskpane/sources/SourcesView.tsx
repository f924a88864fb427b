import type { ReactElement } from "react";
import { hasCode } from "../../src/refusal";
import { Stack } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { inWords } from "../in-words";
import type { ViewProps } from "../state/pane";
import { Answers } from "./Answers";
import { NextSteps } from "./NextSteps";
import { Reviews } from "./Reviews";
import { SourceList } from "./SourceList";
import { WhatWasRead } from "./WhatWasRead";

/** What the review rests on. */
export default function SourcesView({ pane }: ViewProps): ReactElement {
  const why = pane.analysis?.refused;
  // The frame reports an unread source, and the list a missing model or unconfirmed roles.
  const isNews = why && !(["sourceUnread", "noModel", "rolesUnconfirmed"] as const).some((code) => hasCode(why, code));
  return (
    <Stack>
      {isNews && <Notice intent="warning">There are no verdicts. {inWords(why)}</Notice>}
      <SourceList pane={pane} />
      <NextSteps pane={pane} />
      <WhatWasRead pane={pane} />
      <Answers pane={pane} />
      <Reviews pane={pane} />
    </Stack>
  );
}
