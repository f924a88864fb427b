import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Caption } from "../controls/layout";
import { type SourceRole, addressesOf } from "../review/review";
import type { ViewProps } from "../state/pane";
import { describeAreas } from "./read-areas";
import { SOURCE_WORDS } from "./source-words";

/** For a view that works on one source: where that is, or the button that asks for it. */
export function SourceRequest({ pane, role, label }: ViewProps & { role: SourceRole; label: string }): ReactElement {
  const source = pane.review.sources[role];
  if (!source)
    return (
      <Button style={{ alignSelf: "start" }} onClick={() => pane.askFor(role)}>
        {label}
      </Button>
    );
  return (
    <Caption>
      {SOURCE_WORDS[role].title}: <b>{describeAreas(addressesOf(source))}</b>
    </Caption>
  );
}
