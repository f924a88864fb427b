import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { hasCode } from "../../src/refusal";
import { TEST_WORDS } from "../../src/reporting/decisions/lift-tests";
import { say } from "../../src/reporting/messages/message";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { Questions } from "../controls/Questions";
import { Section } from "../controls/Section";
import type { ViewProps } from "../state/pane";
import { LiftTests } from "./LiftTests";
import { NaturalExperiments } from "./NaturalExperiments";
import { Placebos } from "./Placebos";
import { TestsToRun } from "./TestsToRun";

export default function ExperimentsView({ pane }: ViewProps): ReactElement {
  const layout = useLayout();
  const { analysis, review } = pane;
  const hasVerdicts = Boolean(analysis?.rows.length);
  return (
    <div className={layout.stack}>
      <WhyNoVerdicts pane={pane} />
      <h2 className={layout.title}>Lift tests</h2>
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
    </div>
  );
}

/** A question is answered here. Any other reason is put right where the verdicts are. */
function WhyNoVerdicts({ pane }: ViewProps): ReactElement | null {
  const { refused, questions = [] } = pane.analysis ?? {};
  if (!refused) return null;
  if (questions.length > 0) return <Questions pane={pane} questions={questions} />;
  if (hasCode(refused, "naturalExperimentUnusable")) return <Notice intent="error">{TEST_WORDS.eventStops}</Notice>;
  if (hasCode(refused, "noModel")) return <Notice intent="info">{TEST_WORDS.needsModel}</Notice>;
  const button = (
    <Button size="small" onClick={() => pane.goTo("verdicts")}>
      Go to the verdicts
    </Button>
  );
  return (
    <Notice intent={hasCode(refused, "rolesUnconfirmed") ? "info" : "error"} action={button}>
      {say(refused, { face: "pane" })}
    </Notice>
  );
}
