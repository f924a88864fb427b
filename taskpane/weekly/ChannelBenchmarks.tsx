import { type ReactElement, useMemo, useState } from "react";
import { formatNumber, formatPercent, listOf } from "../../src/format";
import { isRefused } from "../../src/refusal";
import { type MeasuredBenchmark, benchmarkBias } from "../../src/regression/benchmarks";
import { multipleToBreakEven } from "../../src/regression/bounds";
import type { Hidden } from "../../src/regression/hide-one";
import type { Estimate } from "../../src/regression/omitted-variable";
import { robustnessToBreakEven } from "../../src/regression/point-robustness";
import type { ChannelEstimate } from "../../src/regression/weekly-model";
import { namesByNote } from "../../src/reporting/names-by-note";
import { MULTIPLES, sensitivityPlots } from "../../src/reporting/regression/sensitivity-plots";
import { AdjustedRoiChart, ExtremeChart } from "../charts/SensitivityCharts";
import { ChoiceRow } from "../controls/ChoiceRow";
import { type FigureRow, FigureTable } from "../controls/FigureTable";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import type { ViewProps } from "../state/pane";
import type { BenchmarkedChannel } from "./jobs";
import { StrengthPriorsForm } from "./StrengthPriorsForm";
import { say } from "../../src/reporting/messages/message";

export function ChannelBenchmarks({
  pane,
  channels,
  breakEven,
}: ViewProps & {
  channels: BenchmarkedChannel[];
  breakEven: number;
}): ReactElement {
  const layout = useLayout();
  const [name, setName] = useState<string>();
  const channel = channels.find((each) => each.name === name) ?? channels[0];
  return (
    <Section title="One channel in depth" opens>
      <div className={layout.form}>
        <ChoiceRow
          label="Channel"
          value={channel.name}
          options={channels.map((each) => [each.name, each.name])}
          onChange={setName}
        />
      </div>
      {isRefused(channel.fit) ? (
        <Notice intent="error">{say(channel.fit.refused)}</Notice>
      ) : (
        <ChannelResults pane={pane} key={channel.name} channel={channel} fit={channel.fit} breakEven={breakEven} />
      )}
    </Section>
  );
}

function ChannelResults({
  pane,
  channel,
  fit,
  breakEven,
}: ViewProps & {
  channel: BenchmarkedChannel;
  fit: ChannelEstimate;
  breakEven: number;
}): ReactElement {
  const layout = useLayout();
  const { roi } = fit;
  const described = channel.benchmarks.map((benchmark) => describeBenchmark(benchmark, roi, breakEven));
  const [chosen, setChosen] = useState<string>();
  const informative = described.filter(({ strength }) => strength).sort((a, b) => b.size - a.size);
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
          caption="A confounder as strong as…"
          headers={["Benchmark", "Bias", "ROI left", "k to break-even"]}
          rows={described.map(({ row }) => row)}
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
          <h3 className={layout.heading}>ROI under a confounder of any strength</h3>
          {marked && informative.length > 1 && (
            <div className={layout.form}>
              <ChoiceRow
                label="Mark multiples of"
                value={marked.name}
                options={informative.map(({ name }) => [name, name])}
                onChange={setChosen}
              />
            </div>
          )}
          <AdjustedRoiChart plots={plots} breakEven={breakEven} benchmark={marked?.name} />
          {marked && unmarked.length > 0 && (
            <p className={layout.caption}>
              Not marked, because too strong to bound: {listOf(unmarked.map((k) => `${k}×`))} {marked.name}.
            </p>
          )}
          <h3 className={layout.heading}>Extreme scenarios</h3>
          <p className={layout.caption}>
            The ROI if the confounder explained all or most of what the regression leaves unexplained.
          </p>
          <ExtremeChart plots={plots} breakEven={breakEven} benchmark={marked?.name} />
        </>
      )}
      {channel.hidden.length > 0 && (
        <div className={layout.tight}>
          <FigureTable
            caption="Hide one confounder"
            headers={["Hidden", "ROI shift", "Best bound", "Covered"]}
            rows={channel.hidden.map(hiddenRow)}
          />
          <p className={layout.caption}>
            Had this column gone unmeasured, would the others have warned of its effect? Often not: a benchmark is an
            argument, and no guarantee.
          </p>
        </div>
      )}
      <Section title="Priors on the confounder's strength" opens>
        <StrengthPriorsForm pane={pane} fit={fit} breakEven={breakEven} />
      </Section>
    </>
  );
}

interface Described extends MeasuredBenchmark {
  size: number;
  row: FigureRow;
  notes: string[];
}

function describeBenchmark(benchmark: MeasuredBenchmark, roi: Estimate, breakEven: number): Described {
  const { name, strength, weak } = benchmark;
  if (!strength)
    return { ...benchmark, size: 0, row: [name, "–", "–", "–"], notes: [say({ code: "uninformativeBenchmark" })] };
  const result = benchmarkBias(roi, strength, 1);
  const multiple = multipleToBreakEven(roi, strength, breakEven);
  const k = multiple === undefined ? "–" : formatNumber(multiple);
  if (isRefused(result))
    return { ...benchmark, size: Number.MAX_VALUE, row: [name, "no bound", "–", k], notes: [say(result.refused)] };
  const bias = result.fraction === undefined ? "–" : formatPercent(result.fraction);
  const notes = [
    ...(result.confounder.capped ? [say({ code: "cappedBound" })] : []),
    ...(weak ? [say({ code: "weakLinkWithSpend" })] : []),
  ];
  return { ...benchmark, size: result.bias, row: [name, bias, formatNumber(result.adjusted), k], notes };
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
