import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { Problem } from "../controls/Problem";
import { Results } from "../controls/Results";
import { Working } from "../controls/Working";
import type { ViewProps } from "../view-props";
import { Cautions } from "./Cautions";
import { ChannelView } from "./ChannelView";
import { EmptyState } from "./EmptyState";
import { Overview } from "./Overview";
import { SourceLine } from "./SourceLine";
import { TypedEstimateForm } from "./TypedEstimateForm";
import { WhatWasRead } from "./WhatWasRead";

export function VerdictsView(props: ViewProps & { onWeekly: () => void }): ReactElement {
  const layout = useLayout();
  const { verdicts, workbook } = props;
  const { analysis, running, typed, selection, openKey } = verdicts;
  const problem = verdicts.problem ?? analysis?.refused;
  const rows = analysis?.rows ?? [];
  // A refusal is about a range that is no longer selected, so it gives way to the guidance.
  const isLeftBehind =
    !typed && selection.aside !== undefined && rows.length === 0 && !running && !analysis?.account?.layout;
  if (!typed && (!selection.areas || isLeftBehind)) return <EmptyState {...props} reason={selection.aside} />;

  const openRow = rows.length === 1 ? rows[0] : rows.find(({ key }) => key === openKey);
  return (
    <div className={layout.stack}>
      {typed ? <TypedEstimateForm typed={typed} onChange={verdicts.setTyped} /> : <SourceLine {...props} />}
      {running && <Working label={running.label} progress={running.progress} onCancel={running.cancel} />}
      <Results isOutdated={running !== undefined}>
        <Cautions {...props} />
        {problem && <Problem problem={problem} retry={verdicts.retry} />}
        {!typed && analysis?.refused && !analysis.account?.layout && !verdicts.table.writtenFrom && (
          <Button onClick={props.onWeekly}>Read it as weekly sales and spend</Button>
        )}
        {analysis && openRow && <ChannelView key={openRow.name} {...props} analysis={analysis} row={openRow} />}
        {analysis && !openRow && rows.length > 0 && <Overview {...props} analysis={analysis} />}
        {!typed && <WhatWasRead workbook={workbook} verdicts={verdicts} />}
        {!typed && problem && !analysis?.account?.layout && !analysis?.account?.pickers.length && (
          <EmptyState {...props} />
        )}
      </Results>
    </div>
  );
}
