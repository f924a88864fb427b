import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { ViewProps } from "../state/pane";

/** A channel's name, which opens its page, beside its verdict. `modelName` is what the verdict goes by. */
export function ChannelHeading({
  pane,
  name,
  modelName,
}: ViewProps & { name: string; modelName: string | undefined }): ReactElement {
  const layout = useLayout();
  const row = pane.analysis?.rows.find((each) => each.name === modelName && !each.isPortfolio);
  if (!row) return <div>{name}</div>;
  return (
    <div className={layout.between}>
      <Link as="button" style={{ overflowWrap: "anywhere" }} onClick={() => pane.openChannel(row.name)}>
        {name}
      </Link>
      <VerdictBadge verdict={row.verdict} checkedAgainst={row.checkedAgainst} loses={row.figures?.findings.loses} />
    </div>
  );
}
