import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { ACTIONS } from "../../src/decisions/actions";
import { VERDICTS } from "../../src/decisions/verdict";
import { CANNOT_DETECT, CHECK_MEANINGS, INDEPENDENCE_LIMIT, VERDICT_MEANINGS } from "../../src/reporting/caveats";
import { ACTION_MEANINGS } from "../../src/reporting/decisions/actions";
import { Caption, Heading, Paragraph, Stack, Tight, Title } from "../controls/layout";
import { Section } from "../controls/Section";
import { Definitions } from "../controls/Definitions";
import SelfCheck from "../self-check/SelfCheck";
import type { ViewProps } from "../state/pane";
import { MANUAL_LINKS } from "./manual-links";

export default function HelpView({ pane }: ViewProps): ReactElement {
  return (
    <Stack>
      <Title>Reading a verdict</Title>
      <Paragraph>
        Planners raise budgets when they expect demand, so a model can credit media with sales that were coming anyway.
        A channel&apos;s <b>room for error</b>, or tipping point, is how much of that it can absorb and still pay.
      </Paragraph>
      <Heading>In the manual</Heading>
      <Tight as="nav" aria-label="The manual">
        {MANUAL_LINKS.map(([text, href]) => (
          <Link key={href} href={href} target="_blank" rel="noopener">
            {text}
          </Link>
        ))}
      </Tight>
      <Heading>What to do</Heading>
      <Definitions terms={ACTIONS.map((action) => [action, ACTION_MEANINGS[action]])} />
      <Heading>Whether past spend paid, from worst to best</Heading>
      <Definitions terms={VERDICTS.map((verdict) => [verdict, VERDICT_MEANINGS[verdict]])} />
      <Heading>What it was checked against</Heading>
      <Definitions terms={Object.entries(CHECK_MEANINGS)} />
      <Paragraph>Nothing is green without a check. {CANNOT_DETECT}</Paragraph>
      <Section title="For analysts">
        <Caption>
          On <b>direction</b>, the ROI is overstated by the share shown. On <b>spread</b>, the bias could go either way.
          Verdicts use the direction. {INDEPENDENCE_LIMIT}
        </Caption>
      </Section>
      <Section title="Check this installation">
        <SelfCheck workbook={pane.workbook} />
      </Section>
    </Stack>
  );
}
