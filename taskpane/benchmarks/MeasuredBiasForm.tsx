import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { measuredBias, placeboSpread } from "../../src/bias/measured";
import { countOf, formatCount, formatPercent } from "../../src/format";
import { type Grid, tableOf } from "../../src/reading/cells";
import { readLiftTests, readList } from "../../src/reading/short-lists";
import { refuse } from "../../src/refusal";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { NumberField } from "../controls/NumberField";
import { Section } from "../controls/Section";
import { useAction } from "../controls/use-action";
import type { Work } from "../jobs/use-job";
import { cellCount, describeAreas, readAreas } from "../selection/read-areas";
import { selectionIn } from "../selection/use-selection";
import type { MeasuredBias } from "../settings/settings";
import type { ViewProps } from "../view-props";

const LIFT_COLUMNS = "four columns in this order: the model's ROI, its sd, the test's ROI, its standard error";
/** These lists are short, and are read outside the worker. */
const MOST_CELLS = 50_000;

/** Measures a bias from lift tests or placebos, to stand beside the named guesses in every channel's view. */
export function MeasuredBiasForm({ workbook, settings: { measured }, change }: ViewProps): ReactElement {
  const layout = useLayout();
  const action = useAction();
  const [from, setFrom] = useState<MeasuredBias["from"]>("lift tests");
  const [placebo, setPlacebo] = useState<{ se?: number; roi?: number }>({});
  const measure: Work<string> = async (options) => {
    const { areas, aside } = await selectionIn(workbook);
    if (!areas) refuse(`${aside} Select the ${from} first.`);
    if (cellCount(areas) > MOST_CELLS)
      refuse(`The selection has over ${formatCount(MOST_CELLS)} cells. Select only the ${from}.`);
    const rows = (await readAreas(workbook, areas, options)).rows.filter((row) => row.length > 0);
    const { count, ...bias } = from === "lift tests" ? fromLiftTests(rows) : fromPlacebos(rows, placebo);
    change({ measured: { ...bias, from } });
    return `Read ${count} from ${describeAreas(areas)}.`;
  };
  return (
    <Section title="A bias measured by experiment" opens={measured !== undefined}>
      {measured && (
        <Notice
          intent="info"
          action={
            <Button size="small" onClick={() => change({ measured: undefined })}>
              Remove
            </Button>
          }
        >
          Measured from {measured.from}: a shift of {formatPercent(measured.direction)} with a spread of{" "}
          {formatPercent(measured.spread)}. Each channel shows it beside the named guesses.
        </Notice>
      )}
      <div className={layout.form}>
        <ChoiceRow
          label="Measure it from"
          value={from}
          options={[
            ["lift tests", "Lift tests"],
            ["placebos", "Placebos"],
          ]}
          onChange={setFrom}
        />
      </div>
      <p className={layout.caption}>
        {from === "lift tests"
          ? `Select ${LIFT_COLUMNS}. Use only tests that did not calibrate the model.`
          : "Select the ROI estimates of placebo channels, whose true effect is 0."}
      </p>
      {from === "placebos" && (
        <div className={layout.pair}>
          <NumberField
            label="A placebo's standard error"
            value={placebo.se}
            onChange={(se) => setPlacebo({ ...placebo, se })}
          />
          <NumberField
            label="The real channel's ROI"
            value={placebo.roi}
            onChange={(roi) => setPlacebo({ ...placebo, roi })}
          />
        </div>
      )}
      <Button onClick={() => action.start("Reading the selection", measure)}>Measure from the selection</Button>
      {action.status}
    </Section>
  );
}

type Measurement = Omit<MeasuredBias, "from"> & { count: string };

function fromLiftTests(rows: Grid): Measurement {
  if (rows[0]?.length !== 4)
    refuse(`The selection has ${countOf(rows[0]?.length ?? 0, "column")}. Select ${LIFT_COLUMNS}.`);
  const [modelRoi, modelSd, testRoi, testSe] = rows[0].map((_, column) => tableOf(rows.map((row) => [row[column]])));
  const { direction, spread, tests } = measuredBias(readLiftTests({ modelRoi, modelSd, testRoi, testSe }));
  return { direction, spread, count: countOf(tests, "lift test") };
}

function fromPlacebos(rows: Grid, { se = NaN, roi = NaN }: { se?: number; roi?: number }): Measurement {
  if (!(se >= 0 && roi > 0))
    refuse("Give a placebo's standard error, and the ROI, above 0, of which the spread is to be a share.");
  const placebos = readList(tableOf(rows), "placebos");
  return { direction: 0, spread: placeboSpread(placebos, se) / roi, count: countOf(placebos.length, "placebo") };
}
