import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { ACTIONS } from "../../src/decisions/actions";
import { VERDICTS } from "../../src/decisions/verdict";
import { CANNOT_DETECT, CHECK_MEANINGS, INDEPENDENCE_LIMIT, VERDICT_MEANINGS } from "../../src/reporting/caveats";
import { ACTION_MEANINGS } from "../../src/reporting/decisions/actions";
import { useLayout } from "../controls/layout";
import { Section } from "../controls/Section";
import { Definitions } from "../controls/Definitions";
import SelfCheck from "../self-check/SelfCheck";
import type { ViewProps } from "../state/pane";
import { MANUAL_LINKS } from "./manual-links";

export default function HelpView({ pane }: ViewProps): ReactElement {
  const layout = useLayout();
  return (
    <div className={layout.stack}>
      <h2 className={layout.title}>Reading a verdict</h2>
      <p className={layout.text}>
        Planners raise budgets when they expect demand, so a model can credit media with sales that were coming anyway.
        A channel&apos;s <b>room for error</b>, or tipping point, is how much of that it can absorb and still pay.
      </p>
      <h3 className={layout.heading}>In the manual</h3>
      <nav aria-label="The manual" className={layout.tight}>
        {MANUAL_LINKS.map(([text, href]) => (
          <Link key={href} href={href} target="_blank" rel="noopener">
            {text}
          </Link>
        ))}
      </nav>
      <h3 className={layout.heading}>What to do</h3>
      <Definitions terms={ACTIONS.map((action) => [action, ACTION_MEANINGS[action]])} />
      <h3 className={layout.heading}>Whether past spend paid, from worst to best</h3>
      <Definitions terms={VERDICTS.map((verdict) => [verdict, VERDICT_MEANINGS[verdict]])} />
      <h3 className={layout.heading}>What it was checked against</h3>
      <Definitions terms={Object.entries(CHECK_MEANINGS)} />
      <p className={layout.text}>Nothing is green without a check. {CANNOT_DETECT}</p>
      <Section title="For analysts">
        <p className={layout.caption}>
          On <b>direction</b>, the ROI is overstated by the share shown. On <b>spread</b>, the bias could go either way.
          Verdicts use the direction. {INDEPENDENCE_LIMIT}
        </p>
      </Section>
      <Section title="Check this installation">
        <SelfCheck workbook={pane.workbook} />
      </Section>
    </div>
  );
}
