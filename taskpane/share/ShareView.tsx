import { Button, Checkbox, Field, Input, Radio, RadioGroup, Textarea } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { listOf } from "../../src/format";
import { refuse } from "../../src/refusal";
import { LONGEST_COMMENT } from "../../src/review/review-options";
import { Between, Caption, Heading, Paragraph, Stack, Tight, Title, useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { Questions } from "../controls/Questions";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import { VerdictBadge } from "../controls/VerdictBadge";
import { inWords } from "../in-words";
import type { Work } from "../jobs/newest";
import { useReviewJob } from "../jobs/use-review-job";
import { type Review, addressesOf } from "../review/review";
import { describeAreas } from "../sources/read-areas";
import type { Pane, ViewProps } from "../state/pane";
import { type ChannelRow, type PaneAnalysis, channelsOf, nameToday } from "../verdicts/analysis";
import type { Shareable } from "./jobs";

const PARTS: Record<Shareable["parts"][number], string> = {
  actions: "What to do with each channel",
  tests: "Lift tests",
  plan: "The plan",
  comparison: "The comparison of models",
};
const STATED = { model: "Model", period: "Period", currency: "Currency" } as const;

type Props = ViewProps & { analysis: PaneAnalysis };

export default function ShareView({ pane }: ViewProps): ReactElement {
  const { analysis } = pane;
  return (
    <Stack>
      <Title>A workbook for finance</Title>
      <Paragraph>
        A separate file with a one-page summary. It recalculates for anyone, with no add-in and no macros.
      </Paragraph>
      {analysis?.rows.length ? (
        <ShareForm pane={pane} analysis={analysis} />
      ) : (
        !pane.running && <Notice intent="info">There are no verdicts to share yet. See the Verdicts tab.</Notice>
      )}
    </Stack>
  );
}

function changeShare({ change }: Pane, choice: Partial<Review["share"]>): void {
  change(({ share }) => ({ share: { ...share, ...choice } }));
}

function ShareForm({ pane, analysis }: Props): ReactElement {
  const layout = useLayout();
  const { sources, share, provenance } = pane.review;
  const action = useAction(pane.cancel, JSON.stringify([share, provenance, analysis.rows]));
  const rows = channelsOf(analysis);
  const { value: shareable, ...asked } = useReviewJob(pane, "share.shareable", undefined).value ?? {};
  const leftOut = share.leftOut.map((name) => nameToday(analysis, name));
  const model = sources.roi ?? sources.weekly;
  const source = share.source ?? (model ? describeAreas(addressesOf(model)) : "a typed estimate");

  const create: Work<string> = async (options) => {
    await pane.reread();
    const { planMoves } = (await pane.run("share.shareable", undefined, options)).value ?? {};
    if (planMoves !== shareable?.planMoves && !share.partsLeftOut?.includes("plan"))
      refuse({ code: "planNotShownYet" });
    // This locale writes the user's own day as year-month-day.
    const date = new Date().toLocaleDateString("sv");
    const xlsx = await pane.run("share.workbook", { source, date }, options);
    options.signal?.throwIfAborted();
    await pane.workbook.openFile(xlsx, `Leeway review ${date}.xlsx`);
    return "The review workbook is ready. No cell of this workbook was changed.";
  };
  // Until it is answered, nothing says which channels are to be ticked.
  if (asked.refused) return <Questions pane={pane} {...asked} />;
  return (
    <>
      {analysis.questions.length > 0 && (
        <Notice
          intent="warning"
          action={<SmallButton onClick={() => pane.goTo("verdicts")}>Go to the questions</SmallButton>}
        >
          Some channels have no verdict until you answer a question.
        </Notice>
      )}
      <ChannelChoice pane={pane} rows={rows} leftOut={leftOut} inFile={shareable?.inFile} />
      <PartChoice pane={pane} analysis={analysis} shareable={shareable} />
      <Heading>For page one</Heading>
      <Tight>
        {Object.entries(STATED).map(([key, label]) => (
          <Field key={key} size="small" label={label} orientation="horizontal">
            <Input
              className={layout.shrinks}
              maxLength={key === "currency" ? 4 : 60}
              value={provenance?.[key as keyof typeof STATED] ?? ""}
              placeholder={analysis.provenance[key as keyof typeof STATED] ?? "not stated"}
              onChange={(_, { value }) => pane.change({ provenance: { ...provenance, [key]: value } })}
            />
          </Field>
        ))}
        <Field size="small" label="Source" orientation="horizontal">
          <Input
            className={layout.shrinks}
            value={source}
            onChange={(_, { value }) => changeShare(pane, { source: value })}
          />
        </Field>
        <Field size="small" label="Your comment">
          <Textarea
            resize="vertical"
            maxLength={LONGEST_COMMENT}
            value={share.comment ?? ""}
            onChange={(_, { value }) => changeShare(pane, { comment: value })}
          />
        </Field>
      </Tight>
      <Button
        appearance="primary"
        disabledFocusable={rows.every(({ name }) => leftOut.includes(name)) || action.isRunning}
        onClick={() => action.start("Writing the workbook", create)}
      >
        Create the workbook
      </Button>
      {action.status}
    </>
  );
}

interface ChannelChoiceProps extends ViewProps {
  rows: ChannelRow[];
  leftOut: string[];
  inFile?: Shareable["inFile"];
}

function ChannelChoice({ pane, rows, leftOut, inFile = {} }: ChannelChoiceProps): ReactElement {
  const names = rows.map(({ name }) => name);
  const included = names.filter((name) => !leftOut.includes(name)).length;
  const include = (these: string[], isIncluded: boolean): void =>
    changeShare(pane, { leftOut: [...leftOut.filter((name) => !these.includes(name)), ...(isIncluded ? [] : these)] });
  return (
    <div role="group" aria-label="Channels to include">
      <Checkbox
        label={<b>All channels</b>}
        checked={included === names.length || (included > 0 && "mixed")}
        onChange={() => include(names, included < names.length)}
      />
      {rows.map((row) => (
        <Between key={row.key}>
          <Checkbox
            label={row.name}
            checked={!leftOut.includes(row.name)}
            onChange={(_, { checked }) => include([row.name], checked === true)}
          />
          <VerdictBadge of={inFile[row.key] ?? row} />
        </Between>
      ))}
    </div>
  );
}

function PartChoice({ pane, analysis, shareable }: Props & { shareable?: Shareable }): ReactElement {
  const { partsLeftOut = [], includeSpend, valuesOnly } = pane.review.share;
  const lacksTests = partsLeftOut.includes("tests") && Boolean(shareable?.parts.includes("tests"));
  const cautionOn = (part: keyof typeof PARTS): string | undefined => {
    const { unusable = [], isPlanWithheld, inFile = {} } = shareable ?? {};
    const why = unusable.find((each) => each.part === part)?.why;
    const changed = analysis.rows.flatMap(({ key, name, verdict }) =>
      inFile[key] && inFile[key].verdict !== verdict ? `${name} is ${inFile[key].verdict} (here ${verdict})` : [],
    );
    if (partsLeftOut.includes(part))
      return part === "tests" && changed.length > 0
        ? `In the file, ${listOf(changed, 3)}. A channel that would look better without the tests gets no verdict.`
        : undefined;
    if (why) return `${inWords(why)} Put that right, or leave it out.`;
    return part === "plan" && isPlanWithheld
      ? "It stays out, as it would give away spend or a channel that you leave out."
      : undefined;
  };
  return (
    <div role="group" aria-label="Contents">
      <Heading>Contents</Heading>
      <Caption>What you leave out is absent from the file, not hidden in it.</Caption>
      {analysis.rows.some(({ spend }) => spend !== undefined) && (
        <Checkbox
          label="Spend"
          checked={includeSpend}
          onChange={(_, { checked }) => changeShare(pane, { includeSpend: checked === true })}
        />
      )}
      {(shareable?.parts ?? ["actions" as const]).map((part) => (
        <div key={part}>
          <Checkbox
            label={PARTS[part]}
            checked={!partsLeftOut.includes(part)}
            onChange={(_, { checked }) =>
              changeShare(pane, {
                partsLeftOut: checked ? partsLeftOut.filter((each) => each !== part) : [...partsLeftOut, part],
              })
            }
          />
          {part === "plan" && !partsLeftOut.includes(part) && !cautionOn(part) && (
            <Caption style={{ marginLeft: 36 }} data-testid="plan">
              {shareable?.planMoves}
            </Caption>
          )}
          {cautionOn(part) && <Notice intent="warning">{cautionOn(part)}</Notice>}
        </div>
      ))}
      {lacksTests && <Caption>Without the lift tests, the file holds values only.</Caption>}
      <RadioGroup
        aria-label="Formulas"
        disabled={lacksTests}
        value={valuesOnly || lacksTests ? "values" : "live"}
        onChange={(_, { value }) => changeShare(pane, { valuesOnly: value === "values" })}
      >
        <Radio value="live" label="Live formulas, with the draws" />
        <Radio value="values" label="Values only, with no draws" />
      </RadioGroup>
    </div>
  );
}
