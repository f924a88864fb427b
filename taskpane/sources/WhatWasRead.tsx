import type { ReactElement } from "react";
import { formatCount } from "../../src/format";
import type { ReadingAccount } from "../../src/reading/roi/account";
import { type ChosenMeaning, MEANINGS } from "../../src/reading/roi/meanings";
import { say } from "../../src/reporting/messages/message";
import { choicesOf } from "../../src/study/choices";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { type NumberCheck, NumberField } from "../controls/NumberField";
import { Section } from "../controls/Section";
import { type ViewProps, readOf } from "../state/pane";

const MOST = { columns: 100, options: 5000 };
const AS_READ = "";
const A_LEVEL: NumberCheck = (level) =>
  level >= 0.5 && level < 1 ? undefined : "Type a percentage from 50 to below 100.";

type Props = ViewProps & { account: ReadingAccount };

/** What the reader made of the model's table, with the controls that correct it. */
export function WhatWasRead({ pane }: ViewProps): ReactElement | null {
  const account = pane.analysis?.account;
  const cells = readOf(pane, "roi")?.cells;
  if (!account || !cells) return null;
  const skipped = account.skipped.map((item) => `Skipped ${say(item, { face: "pane" })}`);
  return (
    <Section title="How the model's table was read" opens>
      <ReadingChoices pane={pane} account={account} />
      <Notes
        notes={account.layout ? skipped : ["Its layout was not recognised. Say what its columns are.", ...skipped]}
      />
      <ColumnMeanings pane={pane} account={account} />
    </Section>
  );
}

function ReadingChoices({ pane: { review, choose }, account }: Props): ReactElement {
  const layout = useLayout();
  const { shape, level } = review.choices;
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
                ...options.slice(0, MOST.options).map((option): [string, string] => [option, option]),
              ]}
              onChange={(pick) => choose({ tables: { roi: { picks: { [columnId]: pick || undefined } } } })}
            />
          ))}
          {account.offersShape && (
            <ChoiceRow
              label="Read a mean and sd as"
              value={shape ?? "normal"}
              options={[
                ["normal", "Normal (cautious)"],
                ["lognormal", "Lognormal"],
              ]}
              onChange={(chosen) => choose({ shape: chosen })}
            />
          )}
        </div>
      )}
      {(account.level || level !== undefined || review.sources.prior || review.sources.tests) && (
        <NumberField
          label="The interval's level"
          isPercent
          check={A_LEVEL}
          value={level}
          placeholder={
            account.level?.assumed === undefined
              ? "such as 90"
              : `${Math.round(account.level.assumed * 100)} is assumed`
          }
          hint="For intervals whose headers do not state one."
          onChange={(typed) => choose({ level: typed })}
        />
      )}
    </>
  );
}

function ColumnMeanings({ pane: { review, analysis, choose }, account: { columns } }: Props): ReactElement {
  const layout = useLayout();
  const { meanings } = choicesOf(review.choices, "roi");
  const options = Object.entries(MEANINGS) as [ChosenMeaning, string][];
  return (
    <>
      <div className={layout.form} role="group" aria-label="Columns">
        {columns.slice(0, MOST.columns).map(({ id, label, usedAs }) => {
          const chosen = meanings?.[id];
          return (
            <ChoiceRow
              key={id}
              label={label}
              value={chosen ?? AS_READ}
              options={[
                [AS_READ, chosen ? "Undo my correction" : (usedAs ?? (analysis?.refused ? "Not read" : "Skipped"))],
                ...options,
              ]}
              onChange={(meaning) =>
                choose({ tables: { roi: { meanings: { [id]: meaning === AS_READ ? undefined : meaning } } } })
              }
            />
          );
        })}
      </div>
      {columns.length > MOST.columns && (
        <p className={layout.caption}>
          {formatCount(columns.length - MOST.columns)} more columns are not listed. Select fewer to correct them.
        </p>
      )}
    </>
  );
}
