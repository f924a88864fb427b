import { Button } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons";
import { type ReactElement, useCallback, useMemo } from "react";
import { noMarginalSentence } from "../../src/reporting/decisions/plan";
import { FIRST_SHARE, type Transfer, isWhole } from "../../src/study/transfers";
import { JobStatus } from "../controls/JobStatus";
import { Between, Caption, Heading, Stack, Tight } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { Questions } from "../controls/Questions";
import { Results, useFaded } from "../controls/Results";
import { SmallButton, SmallLink } from "../controls/small";
import { useAction } from "../controls/use-action";
import { useSheetWriter } from "../controls/use-sheet-writer";
import type { Work } from "../jobs/newest";
import { useReviewJob } from "../jobs/use-review-job";
import { adoptedPlanOf } from "../review/review";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";
import { type ChannelRow, channelsOf, nameToday } from "../verdicts/analysis";
import { NeedsVerdicts } from "./NeedsVerdicts";
import { PlanHeadline, PlanResult } from "./PlanResult";
import { TransferForm } from "./TransferForm";

export default function PlanView({ pane }: ViewProps): ReactElement {
  const { review, analysis } = pane;
  const channels = useMemo(() => channelsOf(analysis), [analysis]);
  const hasTable = review.sources.plan !== undefined;
  const job = useReviewJob(pane, "plan.judge", undefined, channels.length > 0);
  const { value: picture, refused, questions = [] } = job.value ?? {};
  const sheet = useSheetWriter(pane, "plan.sheet", "Writing the plan", JSON.stringify(picture?.lines));
  const trimming = useAction(pane.cancel);
  const isFaded = useFaded(job.isRunning);
  if (channels.length === 0) return <NeedsVerdicts pane={pane} what="A plan" />;
  const currency = analysis?.provenance.currency;
  const trim: Work<undefined> = async (options) => {
    const total = await pane.run("plan.trimmedTotal", undefined, options);
    pane.change(({ budget }) => ({ budget: { ...budget, total, isWithinPlan: true } }));
    pane.goTo("suggest");
  };
  return (
    <Stack>
      {adoptedPlanOf(review) ? (
        <Adopted pane={pane} />
      ) : hasTable ? (
        <TableSource pane={pane} />
      ) : (
        <Transfers pane={pane} channels={channels} />
      )}
      <JobStatus job={job} label="Judging the plan" />
      <Questions pane={pane} questions={questions} refused={refused} />
      {picture?.outcome && <PlanHeadline outcome={picture.outcome} isFaded={isFaded} />}
      {picture && picture.outcome?.verdict !== "resilient" && (
        <Button
          appearance="primary"
          disabledFocusable={trimming.isRunning}
          onClick={() => trimming.start("Trimming the plan", trim)}
        >
          Trim it until it survives
        </Button>
      )}
      {trimming.status}
      {picture && (
        <Results isOutdated={job.isRunning}>
          <PlanResult picture={picture} currency={currency} />
        </Results>
      )}
      {picture?.outcome && (
        <Button disabledFocusable={sheet.isRunning} onClick={sheet.write}>
          Write the plan to a sheet
        </Button>
      )}
      {sheet.status}
    </Stack>
  );
}

function Adopted({ pane }: ViewProps): ReactElement {
  const { sources, moves = [] } = pane.review;
  const next = sources.plan
    ? "go back to the plan's table"
    : moves.some(isWhole)
      ? "go back to your moves"
      : "move money by hand";
  return (
    <Tight>
      <Caption>
        Plan: <b>the one that was suggested</b>. Its amounts stay as they are when the model changes.
      </Caption>
      <SmallLink inline onClick={() => pane.change({ adopted: undefined })}>
        Set it aside, and {next}
      </SmallLink>
    </Tight>
  );
}

function TableSource({ pane }: ViewProps): ReactElement {
  return (
    <Tight>
      <SourceRequest pane={pane} role="plan" label="Add a plan" />
      <SmallLink inline onClick={() => pane.removeSource("plan")}>
        Set it aside, and move money by hand
      </SmallLink>
    </Tight>
  );
}

function Transfers({ pane, channels }: ViewProps & { channels: ChannelRow[] }): ReactElement {
  const blank: Transfer = channels.some(({ spend }) => spend)
    ? { unit: "share", size: FIRST_SHARE }
    : { unit: "money" };
  const { change, review } = pane;
  const stored = review.moves ?? [];
  const today = (side: Transfer["from"]): Transfer["from"] => side && nameToday(pane.analysis, side);
  const respelt = (move: Transfer): Transfer =>
    today(move.from) === move.from && today(move.to) === move.to
      ? move
      : { ...move, from: today(move.from), to: today(move.to) };
  const moves = stored.length > 0 ? stored.map(respelt) : [blank];
  // The same function on every render, so that only the move being edited is drawn again.
  const edit = useCallback(
    (index: number, move: Transfer | undefined): void =>
      change(({ moves: all = [] }) => ({
        moves: [...all.slice(0, index), ...(move ? [move] : []), ...all.slice(index + 1)],
      })),
    [change],
  );
  const assessed = channels.filter(({ figures }) => figures);
  const unpriced = assessed.filter(({ figures }) => figures?.marginal === undefined).map(({ name }) => name);
  return (
    <>
      <Between>
        <Heading as="h2">Move money</Heading>
        <SmallLink inline onClick={() => pane.askFor("plan")}>
          Or use a plan&apos;s table
        </SmallLink>
      </Between>
      {unpriced.length > 0 && !moves.some(isWhole) && (
        <Notice intent="warning">{noMarginalSentence(unpriced, unpriced.length === assessed.length)}</Notice>
      )}
      {moves.map((move, i) => (
        <TransferForm
          key={i}
          index={i}
          transfer={move}
          channels={channels}
          currency={pane.analysis?.provenance.currency}
          isRemovable={stored.length > 0}
          onEdit={edit}
        />
      ))}
      {moves.every(isWhole) && (
        <SmallButton
          icon={<Add16Regular />}
          style={{ alignSelf: "start", marginTop: -4 }}
          onClick={() => edit(moves.length, blank)}
        >
          Add a move
        </SmallButton>
      )}
    </>
  );
}
