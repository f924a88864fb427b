import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { VERDICTS } from "../../src/decisions/verdict";
import { CANNOT_DETECT, INDEPENDENCE_LIMIT, VERDICT_MEANINGS } from "../../src/reporting/caveats";
import { useLayout } from "../controls/layout";
import { Section } from "../controls/Section";
import { VerdictBadge } from "../controls/VerdictBadge";
import SelfCheck from "../self-check/SelfCheck";
import type { Workbook } from "../workbook/workbook";

export default function HelpView({ workbook }: { workbook: Workbook }): ReactElement {
  const layout = useLayout();
  return (
    <div className={layout.stack}>
      <h2 className={layout.title}>Reading a verdict</h2>
      <p className={layout.text}>
        Planners raise budgets when they expect demand, so a model can credit media with sales that were coming anyway.
        A tipping point is how much of that bias a channel can absorb before the decision changes.
      </p>
      <p className={layout.text}>
        On <b>direction</b>, the ROI is overstated by that share. On <b>spread</b>, the bias could go either way.
        Verdicts use the direction, and the first that applies wins:
      </p>
      {VERDICTS.map((verdict) => (
        <div key={verdict} className={layout.tight} style={{ alignItems: "start" }}>
          <VerdictBadge verdict={verdict} />
          <p className={layout.caption}>{VERDICT_MEANINGS[verdict]}</p>
        </div>
      ))}
      <p className={layout.text}>
        {CANNOT_DETECT} {INDEPENDENCE_LIMIT}
      </p>
      <Link href="help/index.html" target="_blank" rel="noopener">
        Open the manual
      </Link>
      <Section title="Check this installation">
        <SelfCheck workbook={workbook} />
      </Section>
    </div>
  );
}
