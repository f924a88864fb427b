import { Button, Checkbox, Field, Input, Radio, RadioGroup } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { useAction } from "../controls/use-action";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { Work } from "../jobs/use-job";
import type { Shown } from "../verdicts/use-verdicts";
import { describeSource } from "../verdicts/write-sheet";
import type { ViewProps } from "../view-props";

export default function ShareView(props: ViewProps): ReactElement {
  const layout = useLayout();
  const { analysis } = props.verdicts;
  return (
    <div className={layout.stack}>
      <h2 className={layout.title}>Review workbook</h2>
      <p className={layout.text}>
        A separate workbook with a one-page summary for finance. It recalculates for anyone, with no add-in and no
        macros.
      </p>
      {analysis && analysis.rows.length > 0 ? (
        <ReviewForm {...props} analysis={analysis} />
      ) : (
        <Notice intent="info">
          There are no verdicts to share yet. Select a model&apos;s ROI on the Verdicts tab first.
        </Notice>
      )}
    </div>
  );
}

function ReviewForm({ workbook, verdicts, analysis }: ViewProps & { analysis: Shown }): ReactElement {
  const layout = useLayout();
  const action = useAction(() => verdicts.client.stop());
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [includeSpend, setIncludeSpend] = useState(true);
  const [valuesOnly, setValuesOnly] = useState(false);
  const [source, setSource] = useState(describeSource(analysis));
  const rows = analysis.rows.filter(({ isPortfolio }) => !isPortfolio);
  const channels = rows.map(({ name }) => name).filter((name) => !leftOut.includes(name));

  const create: Work<string> = async (options) => {
    // This locale writes the user's own day as year-month-day.
    const date = new Date().toLocaleDateString("sv");
    const xlsx = await verdicts.client.run(
      "review",
      { ...analysis.request, options: { channels, includeSpend, valuesOnly, source, date } },
      analysis.grids,
      options,
    );
    options.signal?.throwIfAborted();
    await workbook.openFile(xlsx, `Leeway review ${date}.xlsx`);
    return "The review workbook is ready. This workbook was not changed.";
  };
  return (
    <>
      <div role="group" aria-label="Channels to include">
        <Checkbox
          label={<b>All channels</b>}
          checked={leftOut.length === 0 || (channels.length > 0 && "mixed")}
          onChange={() => setLeftOut(leftOut.length === 0 ? channels : [])}
        />
        {rows.map(({ name, verdict, index }) => (
          <div key={index} className={layout.between}>
            <Checkbox
              label={name}
              checked={!leftOut.includes(name)}
              onChange={(_, { checked }) =>
                setLeftOut(checked ? leftOut.filter((other) => other !== name) : [...leftOut, name])
              }
            />
            <VerdictBadge verdict={verdict} />
          </div>
        ))}
      </div>
      <Field label="Contents" hint="What you leave out is absent from the file, not hidden in it.">
        <RadioGroup
          value={valuesOnly ? "values" : "live"}
          onChange={(_, { value }) => setValuesOnly(value === "values")}
        >
          <Radio value="live" label="Live formulas, with the draws" />
          <Radio value="values" label="Values only, with no draws" />
        </RadioGroup>
      </Field>
      {rows.some(({ spend }) => spend !== undefined) && (
        <Checkbox
          label="Include spend"
          checked={includeSpend}
          onChange={(_, { checked }) => setIncludeSpend(checked === true)}
        />
      )}
      <Field label="Source, as the summary should name it">
        <Input value={source} onChange={(_, { value }) => setSource(value)} />
      </Field>
      <Button
        appearance="primary"
        disabledFocusable={channels.length === 0 || action.isRunning || verdicts.running !== undefined}
        onClick={() => action.start("Writing the workbook", create)}
      >
        Create the workbook
      </Button>
      {action.status}
    </>
  );
}
