import { Button, Checkbox } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf } from "../../src/format";
import { JobStatus } from "../controls/JobStatus";
import { Caption, Paragraph, Stack, Title } from "../controls/layout";
import { Questions } from "../controls/Questions";
import { Results } from "../controls/Results";
import { SmallLink } from "../controls/small";
import { useReviewJob } from "../jobs/use-review-job";
import { NeedsVerdicts } from "../plan/NeedsVerdicts";
import { addressesOf, hasOwnModel } from "../review/review";
import { describeAreas } from "../sources/read-areas";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { ComparedChannels } from "./ComparedChannels";
import { ModelChooser } from "./ModelChooser";

export default function CompareView({ pane }: ViewProps): ReactElement {
  const { sources, roles } = pane.review;
  const hasModel = hasOwnModel(pane.review) || roles !== undefined;
  const [withRivals = false, setWithRivals] = useDraft<boolean>(pane, "compare rivals");
  const choice = useReviewJob(pane, "compare.choice", undefined, hasModel).value;
  const job = useReviewJob(pane, "compare.models", { withRivals }, hasModel);
  if (!hasModel) return <NeedsVerdicts pane={pane} what="A comparison" />;
  const { picture, questions = [] } = job.value ?? {};
  const isAlone = !picture && questions.length === 0 && !job.isRunning && !job.problem;
  const add = (
    <Button
      appearance={isAlone ? "primary" : undefined}
      style={{ alignSelf: "start" }}
      onClick={() => pane.askFor("other")}
    >
      Add another model
    </Button>
  );
  return (
    <Stack>
      {sources.other && (
        <Caption>
          First: <b>{sources.roi ? describeAreas(addressesOf(sources.roi)) : "this review's model"}</b>
          <br />
          Second: <b>{describeAreas(addressesOf(sources.other))}</b>{" "}
          <SmallLink inline onClick={() => pane.removeSource("other")}>
            Stop comparing
          </SmallLink>
        </Caption>
      )}
      {choice && <ModelChooser pane={pane} choice={choice} />}
      {choice?.chosen !== undefined && sources.other && (
        <Checkbox
          label={`Include its ${countOf(choice.names.length - 1, "rival")}`}
          checked={withRivals}
          onChange={(_, { checked }) => setWithRivals(checked === true)}
        />
      )}
      <JobStatus job={job} label="Comparing the models" />
      <Questions pane={pane} questions={questions} />
      {picture && (
        <Results isOutdated={job.isRunning}>
          <ComparedChannels {...picture} />
        </Results>
      )}
      {isAlone && (
        <>
          <Title>Do the conclusions hold in another model?</Title>
          <Paragraph>
            Add last quarter&apos;s model, or a second vendor&apos;s, to see what changed and which channels pay in
            both.
          </Paragraph>
        </>
      )}
      {!sources.other && (isAlone || picture) && add}
    </Stack>
  );
}
