import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { ViewProps } from "../state/pane";
import type { ChannelRow } from "../verdicts/analysis";

/** On a channel's page, when the review has weekly data with its roles. */
export default function ChannelWeekly({ pane, row }: ViewProps & { row: ChannelRow }): ReactElement {
  return (
    <Button size="small" onClick={() => pane.goTo("weekly")}>
      See {row.name} in the weekly data
    </Button>
  );
}
