import { type ReactElement, useMemo, useState } from "react";
import { formatNumber, formatPercent, listOf } from "../../src/format";
import { isRefused } from "../../src/refusal";
import type { Hidden } from "../../src/regression/hide-one";
import { robustnessToBreakEven } from "../../src/regression/robustness-value";
import type { ChannelEstimate } from "../../src/regression/weekly-model";
import { namesByNote } from "../../src/reporting/names-by-note";
import type { DescribedBenchmark } from "../../src/reporting/regression/described-benchmarks";
import { WEEKLY_WORDS } from "../../src/reporting/regression/plain-words";
import { MULTIPLES, sensitivityPlots } from "../../src/reporting/regression/sensitivity-plots";
import { AdjustedRoiChart, ExtremeChart } from "../charts/SensitivityCharts";
import { ChoiceField } from "../controls/ChoiceRow";
import { type FigureRow, FigureTable } from "../controls/FigureTable";
import { Caption, Heading, Tight } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import type { ViewProps } from "../state/pane";
import type { WeeklyChannel } from "./jobs";
import { StrengthPriorsForm } from "./StrengthPriorsForm";

interface Props extends ViewProps {
  channel: WeeklyChannel;
  fit: ChannelEstimate;
  described: DescribedBenchmark[];
}

/** One channel's regression for an analyst: its estimate, the sensitivity charts and the priors on strength. */
export function RegressionFigures({ pane, channel, fit, described }: Props): ReactElement {
  const [{ roi }, { breakEven }] = [fit, channel];
  const [chosen, setChosen] = useState<string>();
  const informative = described.filter(({ strength }) => strength);
  const marked = informative.find(({ name }) => name === chosen) ?? informative.at(0);
  const plots = useMemo(() => sensitivityPlots(roi, marked?.strength, breakEven), [roi, marked?.strength, breakEven]);
  const unmarked = MULTIPLES.filter((k) => !plots.marks.some((mark) => mark.k === k));
  return (
    <>
      <FigureTable
        caption="The regression's estimate"
        rows={[
          ["ROI (standard error)", `${formatNumber(roi.estimate)} (${formatNumber(fit.se)})`],
          [
            "Robustness value to break-even",
            formatPercent(robustnessToBreakEven(roi.estimate, roi.se, roi.df, breakEven)),
          ],
        ]}
      />
      {described.length > 0 && (
        <FigureTable
          caption="Each benchmark's strength"
          headers={["Benchmark", "R² spend", "R² sales", "k to break-even"]}
          rows={described.map(({ name, strength, toBreakEven }) => [
            name,
            ...[strength?.r2Spend, strength?.r2Outcome].map((r2) => (r2 === undefined ? "–" : formatPercent(r2))),
            toBreakEven,
          ])}
        />
      )}
      <Notes
        notes={[
          ...namesByNote(described).map(([note, names]) => `${listOf(names, names.length)}: ${note}`),
          ...channel.notes,
        ]}
      />
      {roi.estimate <= breakEven && (
        <Notice intent="warning">This ROI is at or below break-even before any bias.</Notice>
      )}
      {roi.estimate > 0 && (
        <>
          <Heading>ROI under a confounder of any strength</Heading>
          {marked && informative.length > 1 && (
            <ChoiceField
              label="Mark multiples of"
              value={marked.name}
              options={informative.map(({ name }) => name)}
              onChange={setChosen}
            />
          )}
          <AdjustedRoiChart plots={plots} breakEven={breakEven} benchmark={marked?.name} />
          {marked && unmarked.length > 0 && (
            <Caption>
              Not marked, because too strong to bound: {listOf(unmarked.map((k) => `${k}×`))} {marked.name}.
            </Caption>
          )}
          <Heading>Extreme scenarios</Heading>
          <Caption>{WEEKLY_WORDS.extremes}</Caption>
          <ExtremeChart plots={plots} breakEven={breakEven} benchmark={marked?.name} />
        </>
      )}
      {channel.hidden.length > 0 && (
        <Tight>
          <FigureTable
            caption="Hide one confounder"
            headers={["Hidden", "ROI shift", "Best bound", "Covered"]}
            rows={channel.hidden.map(hiddenRow)}
          />
          <Caption>{WEEKLY_WORDS.hideOne}</Caption>
        </Tight>
      )}
      <Section title="Priors on the confounder's strength" opens={pane.review.strengthPriors !== undefined}>
        <StrengthPriorsForm pane={pane} channel={channel} />
      </Section>
    </>
  );
}

function hiddenRow({ name, effect }: Hidden): FigureRow {
  const best = effect?.best;
  if (!effect || !best) return [name, effect ? formatNumber(effect.shift) : "–", "none", "untested"];
  return [
    name,
    formatNumber(effect.shift),
    ...(isRefused(best) ? ["no bound", "untested"] : [formatNumber(best.bound), best.covers ? "yes" : "NO"]),
  ];
}
