import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Between } from "../controls/layout";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { ViewProps } from "../state/pane";
import { channelsOf } from "../verdicts/analysis";

/** A channel's name, which opens its page, beside its verdict. `modelName` is what the verdict goes by. */
export function ChannelHeading({
  pane,
  name,
  modelName,
}: ViewProps & { name: string; modelName: string | undefined }): ReactElement {
  const row = channelsOf(pane.analysis).find((each) => each.name === modelName);
  if (!row) return <div>{name}</div>;
  return (
    <Between>
      <Link as="button" style={{ overflowWrap: "anywhere" }} onClick={() => pane.openChannel(row.name)}>
        {name}
      </Link>
      <VerdictBadge of={row} />
    </Between>
  );
}
