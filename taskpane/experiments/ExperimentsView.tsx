import type { ReactElement } from "react";
import { Stack, Title } from "../controls/layout";
import { Section } from "../controls/Section";
import type { ViewProps } from "../state/pane";
import { LiftTests } from "./LiftTests";
import { NaturalExperiments } from "./NaturalExperiments";
import { Placebos } from "./Placebos";
import { TestsToRun } from "./TestsToRun";
import { WhyNoVerdicts } from "./WhyNoVerdicts";

export default function ExperimentsView({ pane }: ViewProps): ReactElement {
  const { analysis, review } = pane;
  const hasVerdicts = Boolean(analysis?.rows.length);
  return (
    <Stack>
      <WhyNoVerdicts pane={pane} />
      <Title>Lift tests</Title>
      <LiftTests pane={pane} />
      {hasVerdicts && (
        <Section title="Which test to run next" opens>
          <TestsToRun pane={pane} />
        </Section>
      )}
      <Section title="Natural experiments" opens>
        <NaturalExperiments pane={pane} />
      </Section>
      <Section
        title={review.measured?.from === "lift tests" ? "A measured bias" : "Placebos"}
        opens={review.measured !== undefined}
      >
        <Placebos pane={pane} />
      </Section>
    </Stack>
  );
}
