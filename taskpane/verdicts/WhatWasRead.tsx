import type { ReactElement } from "react";
import type { ReadingAccount } from "../../src/reading/roi/account";
import { type ChosenMeaning, MEANINGS } from "../../src/reading/roi/meanings";
import { formatCount } from "../../src/format";
import { say } from "../../src/reporting/messages/message";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { NumberField } from "../controls/NumberField";
import { Section } from "../controls/Section";
import { withEntry } from "../settings/with-entry";
import type { ViewProps } from "../view-props";
import { SideTables } from "./SideTables";
import type { Verdicts } from "./use-verdicts";

const MOST_COLUMNS = 100;
const AS_READ = "";

/** What the reader made of the table, with the controls that correct it. It opens when there is something to correct. */
export function WhatWasRead({ workbook, verdicts }: Pick<ViewProps, "workbook" | "verdicts">): ReactElement | null {
  const layout = useLayout();
  const { analysis, table } = verdicts;
  const account = analysis?.account;
  if (!account && !table.details && !table.benchmarks && !table.prior) return null;
  const needsHelp = !account || analysis.refused !== undefined || analysis.unmatched.details.length > 0;
  return (
    <Section title="What was read" opens={needsHelp}>
      {account && (
        <>
          <ReadingChoices account={account} verdicts={verdicts} />
          <Notes
            notes={[
              `Layout: ${account.layout ?? "not recognised"}`,
              ...(account.skipped.length > 0
                ? account.skipped.map((item) => `Skipped ${say(item, { face: "pane" })}`)
                : ["No rows were skipped"]),
            ]}
          />
        </>
      )}
      <SideTables workbook={workbook} verdicts={verdicts} />
      {account && (
        <div className={layout.tight}>
          <h2 className={layout.heading}>Columns</h2>
          <ColumnMeanings account={account} verdicts={verdicts} />
        </div>
      )}
    </Section>
  );
}

interface Props {
  account: ReadingAccount;
  verdicts: Verdicts;
}

function ReadingChoices({ account, verdicts: { table, changeTable } }: Props): ReactElement {
  const layout = useLayout();
  return (
    <>
      {(account.pickers.length > 0 || account.offersShape) && (
        <div className={layout.form}>
          {account.pickers.map(({ columnId, label, options, picked }) => (
            <ChoiceRow
              key={columnId}
              label={`Use the rows of ${label}`}
              value={picked ?? AS_READ}
              options={[
                [AS_READ, "Pick one…"],
                ...options.slice(0, 5000).map((option): [string, string] => [option, option]),
              ]}
              onChange={(pick) => changeTable({ picks: { ...table.picks, [columnId]: pick } })}
            />
          ))}
          {account.offersShape && (
            <ChoiceRow
              label="Read a mean and sd as"
              value={table.shape ?? "normal"}
              options={[
                ["normal", "Normal (cautious)"],
                ["lognormal", "Lognormal"],
              ]}
              onChange={(shape) => changeTable({ shape })}
            />
          )}
        </div>
      )}
      {(account.level || table.level !== undefined || table.prior) && (
        <NumberField
          label="The interval's level"
          isPercent
          value={table.level}
          placeholder={
            account.level?.assumed === undefined ? "such as 90" : `${account.level.assumed * 100}, the default`
          }
          onChange={(level) => changeTable({ level })}
        />
      )}
    </>
  );
}

function ColumnMeanings({ account: { columns }, verdicts: { table, changeTable, analysis } }: Props): ReactElement {
  const layout = useLayout();
  const correct = (id: string, meaning: ChosenMeaning | typeof AS_READ): void =>
    changeTable({ meanings: withEntry(table.meanings, id, meaning === AS_READ ? undefined : meaning) });
  return (
    <>
      <div className={layout.form}>
        {columns.slice(0, MOST_COLUMNS).map(({ id, label, usedAs }) => {
          const chosen = table.meanings?.[id];
          const options = Object.entries(MEANINGS) as [ChosenMeaning, string][];
          return (
            <ChoiceRow
              key={id}
              label={label}
              value={chosen ?? AS_READ}
              options={[
                [AS_READ, chosen ? "Undo my correction" : (usedAs ?? (analysis?.refused ? "Not read" : "Skipped"))],
                ...options,
              ]}
              onChange={(meaning) => correct(id, meaning)}
            />
          );
        })}
      </div>
      {columns.length > MOST_COLUMNS && (
        <p className={layout.caption}>
          {formatCount(columns.length - MOST_COLUMNS)} more columns are not listed. Select fewer to correct them.
        </p>
      )}
    </>
  );
}
