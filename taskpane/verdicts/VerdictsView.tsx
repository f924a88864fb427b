import { type ReactElement, lazy } from "react";
import { type Message, hasCode } from "../../src/refusal";
import { Paragraph, Row, Stack } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { Problem } from "../controls/Problem";
import { Questions } from "../controls/Questions";
import { Results } from "../controls/Results";
import { Slot } from "../controls/Slot";
import { SmallButton } from "../controls/small";
import { Working } from "../controls/Working";
import { inWords } from "../in-words";
import { addressesOf } from "../review/review";
import type { ViewProps } from "../state/pane";
import type { PaneAnalysis } from "./analysis";
import { Basis, hasPick } from "./Basis";
import { ChannelView } from "./ChannelView";
import { EmptyState } from "./EmptyState";
import { Overview } from "./Overview";
import { TypedEstimateForm } from "./TypedEstimateForm";

const FlatteryWarning = lazy(() => import("../compare/FlatteryWarning"));
const Candidates = lazy(() => import("../compare/Candidates"));

export function VerdictsView({ pane }: ViewProps): ReactElement {
  const { review, analysis, running, problem } = pane;
  const { roi, weekly } = review.sources;
  if (!roi && !weekly && !review.typedEstimate) return <EmptyState pane={pane} />;
  return (
    <Stack>
      {review.typedEstimate && <TypedEstimateForm pane={pane} />}
      {running && (
        <Working
          label={running.isReading ? "Reading the cells" : "Calculating"}
          progress={running.progress}
          onCancel={pane.cancel}
        />
      )}
      <Results isOutdated={running !== undefined}>
        {problem && <Problem problem={inWords(problem)} retry={pane.retry} />}
        {analysis?.refused && <NoVerdicts pane={pane} analysis={analysis} why={analysis.refused} />}
        {analysis && !analysis.refused && <Verdicts pane={pane} analysis={analysis} />}
      </Results>
    </Stack>
  );
}

function Verdicts({ pane, analysis }: ViewProps & { analysis: PaneAnalysis }): ReactElement {
  const { rows, questions } = analysis;
  const row = rows.length === 1 ? rows[0] : rows.find(({ key }) => key === pane.openKey);
  return (
    <>
      {(!row || rows.length === 1) && !pane.review.typedEstimate && <Basis pane={pane} analysis={analysis} />}
      <Slot>{hasPick(analysis) && <FlatteryWarning pane={pane} />}</Slot>
      {row ? (
        <ChannelView key={row.key} pane={pane} analysis={analysis} row={row} />
      ) : (
        <>
          <Questions pane={pane} questions={questions} />
          <Overview pane={pane} analysis={analysis} />
        </>
      )}
    </>
  );
}

/** The reason, with the one thing that would remove it. */
function NoVerdicts({
  pane,
  analysis,
  why,
}: ViewProps & { analysis: PaneAnalysis; why: Message }): ReactElement | null {
  const { review, isSaved, goTo } = pane;
  const { questions, account } = analysis;
  if (hasCode(why, "sourceUnread")) return <Paragraph>There are no verdicts until that is put right.</Paragraph>;
  if (hasCode(why, "noModel")) return null;
  if (hasCode(why, "rolesUnconfirmed") || hasCode(why, "inWeeklyTable")) {
    const button = (
      <SmallButton appearance="primary" onClick={() => goTo("weekly")}>
        Go to the weekly data
      </SmallButton>
    );
    return (
      <Notice intent={why.code === "inWeeklyTable" ? "error" : "info"} action={button}>
        {inWords(why)}
      </Notice>
    );
  }
  const asked = <Questions pane={pane} questions={questions} refused={why} />;
  const { roi, weekly } = review.sources;
  return (
    <>
      {hasCode(why, "severalSlices") || hasCode(why, "severalEstimates") ? (
        <Slot>
          <Candidates pane={pane}>{asked}</Candidates>
        </Slot>
      ) : (
        asked
      )}
      <Row>
        {(account || isSaved) && <SmallButton onClick={() => goTo("sources")}>See what was read</SmallButton>}
        {roi && !isSaved && hasCode(why, "wrongKind") && why.kind === "regions" && (
          <SmallButton onClick={() => pane.startReview("geo", addressesOf(roi))}>Read it as regional sales</SmallButton>
        )}
        {roi && !weekly && !isSaved && !account?.layout && (
          <SmallButton onClick={() => pane.startReview("weekly", addressesOf(roi))}>
            Read it as weekly sales and spend
          </SmallButton>
        )}
      </Row>
      {!isSaved && !account?.layout && questions.length === 0 && <EmptyState pane={pane} />}
    </>
  );
}
