import { Button, Checkbox, Field, Input, Radio, RadioGroup } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { useAction } from "../controls/use-action";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { Work } from "../jobs/use-job";
import type { ShareSettings } from "../settings/settings";
import { Cautions } from "../verdicts/Cautions";
import type { Shown } from "../verdicts/use-verdicts";
import { describeSource } from "../verdicts/write-sheet";
import type { ViewProps } from "../view-props";

const EVERYTHING: ShareSettings = { leftOut: [], includeSpend: true, valuesOnly: false, sourceNames: {} };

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
      <Cautions {...props} />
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

function ReviewForm({ workbook, verdicts, analysis, settings, change }: ViewProps & { analysis: Shown }): ReactElement {
  const layout = useLayout();
  const action = useAction(() => verdicts.client.stop());
  const share = settings.share ?? EVERYTHING;
  const { leftOut, includeSpend, valuesOnly, sourceNames } = share;
  const choose = (choice: Partial<ShareSettings>): void => change({ share: { ...share, ...choice } });
  const address = describeSource(analysis);
  const source = sourceNames[address] ?? address;
  const rows = analysis.rows.filter(({ isPortfolio }) => !isPortfolio);
  const names = rows.map(({ name }) => name);
  const channels = names.filter((name) => !leftOut.includes(name));
  const include = (these: string[], isIncluded: boolean): void =>
    choose({ leftOut: [...leftOut.filter((name) => !these.includes(name)), ...(isIncluded ? [] : these)] });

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
          checked={channels.length === names.length || (channels.length > 0 && "mixed")}
          onChange={() => include(names, channels.length < names.length)}
        />
        {rows.map(({ name, verdict, index }) => (
          <div key={index} className={layout.between}>
            <Checkbox
              label={name}
              checked={!leftOut.includes(name)}
              onChange={(_, { checked }) => include([name], checked === true)}
            />
            <VerdictBadge verdict={verdict} />
          </div>
        ))}
      </div>
      <Field label="Contents" hint="What you leave out is absent from the file, not hidden in it.">
        <RadioGroup
          value={valuesOnly ? "values" : "live"}
          onChange={(_, { value }) => choose({ valuesOnly: value === "values" })}
        >
          <Radio value="live" label="Live formulas, with the draws" />
          <Radio value="values" label="Values only, with no draws" />
        </RadioGroup>
      </Field>
      {rows.some(({ spend }) => spend !== undefined) && (
        <Checkbox
          label="Include spend"
          checked={includeSpend}
          onChange={(_, { checked }) => choose({ includeSpend: checked === true })}
        />
      )}
      <Field label="Source, as the summary should name it">
        <Input
          value={source}
          onChange={(_, { value }) => choose({ sourceNames: { ...sourceNames, [address]: value } })}
        />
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
