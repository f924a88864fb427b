import type { ReactElement } from "react";
import { type Message, hasCode } from "../../src/refusal";
import { TEST_WORDS } from "../../src/reporting/decisions/lift-tests";
import { Notice } from "../controls/Notice";
import { Questions } from "../controls/Questions";
import { SmallButton } from "../controls/small";
import { inWords } from "../in-words";
import type { ViewProps } from "../state/pane";

/** A question is answered here. Any other reason is put right where the verdicts are. */
export function WhyNoVerdicts({ pane, except }: ViewProps & { except?: Message["code"][] }): ReactElement | null {
  const { refused, questions = [] } = pane.analysis ?? {};
  if (!refused || except?.includes(refused.code)) return null;
  if (questions.length > 0) return <Questions pane={pane} questions={questions} />;
  if (hasCode(refused, "naturalExperimentUnusable")) return <Notice intent="error">{TEST_WORDS.eventStops}</Notice>;
  if (hasCode(refused, "noModel")) return <Notice intent="info">{TEST_WORDS.needsModel}</Notice>;
  const button = <SmallButton onClick={() => pane.goTo("verdicts")}>Go to the verdicts</SmallButton>;
  return (
    <Notice intent={hasCode(refused, "rolesUnconfirmed") ? "info" : "error"} action={button}>
      {inWords(refused)}
    </Notice>
  );
}
