import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import type { ViewProps } from "../state/pane";
import { Answers } from "./Answers";
import { NextSteps } from "./NextSteps";
import { Reviews } from "./Reviews";
import { SourceList } from "./SourceList";
import { WhatWasRead } from "./WhatWasRead";

/** What the review rests on. */
export default function SourcesView({ pane }: ViewProps): ReactElement {
  return (
    <div className={useLayout().stack}>
      <SourceList pane={pane} />
      <NextSteps pane={pane} />
      <WhatWasRead pane={pane} />
      <Answers pane={pane} />
      <Reviews pane={pane} />
    </div>
  );
}
