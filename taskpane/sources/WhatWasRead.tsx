import { Fragment, type ReactElement } from "react";
import { formatCount } from "../../src/format";
import { type ColumnMeaning, MEANINGS_IN } from "../../src/reading/column-meanings";
import type { ReadingAccount } from "../../src/reading/roi/account";
import { choicesOf } from "../../src/study/choices";
import { ChoiceRow } from "../controls/ChoiceRow";
import { Caption, FormGrid } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { type NumberCheck, NumberField } from "../controls/NumberField";
import { Section } from "../controls/Section";
import { inWords } from "../in-words";
import type { SourceRole } from "../review/review";
import { type ViewProps, readOf } from "../state/pane";
import { ScaleRow } from "./ScaleRow";
import { SOURCE_WORDS } from "./source-words";

const MOST = { columns: 100, options: 5000 };
const AS_READ = "";
const A_LEVEL: NumberCheck = (level) =>
  level >= 0.5 && level < 1 ? undefined : "Type a percentage from 50 to below 100.";

const TITLES: Partial<Record<SourceRole, string>> = {
  roi: "How the model's table was read",
  details: "How the details were read",
  moreDetails: "How the further details were read",
  prior: "How the prior was read",
  tests: "How the lift tests were read",
  plan: "How the plan was read",
  limits: "How the limits were read",
  other: "How the other model was read",
};

type Props = ViewProps & { role: SourceRole; account: ReadingAccount };

/** What the readers made of each table, with the controls that correct it. Weekly data has its roles, under Evidence. */
export function WhatWasRead({ pane }: ViewProps): ReactElement {
  return (
    <>
      {Object.entries(TITLES).map(([key, title]) => {
        const role = key as SourceRole;
        const account = pane.analysis?.accounts[role];
        if (!account || !readOf(pane, role)?.cells) return null;
        const skipped = account.skipped.map((item) => `Skipped ${inWords(item)}`);
        const isUnread = role === "roi" && !account.layout;
        return (
          <Section key={role} title={title} opens={role === "roi"}>
            {role === "roi" && <ReadingChoices pane={pane} role={role} account={account} />}
            <Notes
              notes={isUnread ? ["Its layout was not recognised. Say what its columns are.", ...skipped] : skipped}
            />
            <ColumnMeanings pane={pane} role={role} account={account} />
          </Section>
        );
      })}
    </>
  );
}

function ReadingChoices({ pane: { review, choose }, account }: Props): ReactElement {
  const { shape, level } = review.choices;
  return (
    <>
      {(account.pickers.length > 0 || account.offersShape) && (
        <FormGrid>
          {account.pickers.map(({ columnId, label, options, picked }) => (
            <ChoiceRow
              key={columnId}
              label={`Use the rows of ${label}`}
              value={picked ?? AS_READ}
              options={[[AS_READ, "Pick one…"], ...options.slice(0, MOST.options)]}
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
        </FormGrid>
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

function ColumnMeanings({
  pane: { review, analysis, choose },
  role,
  account: { columns, offers = "model" },
}: Props): ReactElement {
  const { meanings, scales } = choicesOf(review.choices, role);
  const options = Object.entries(MEANINGS_IN[offers]) as [ColumnMeaning, string][];
  return (
    <>
      <FormGrid role="group" aria-label={role === "roi" ? "Columns" : `Columns: ${SOURCE_WORDS[role].title}`}>
        {columns.slice(0, MOST.columns).map(({ id, label, usedAs, scale }) => {
          const chosen = meanings?.[id];
          return (
            <Fragment key={id}>
              <ChoiceRow
                label={label}
                value={chosen ?? AS_READ}
                options={[
                  [AS_READ, chosen ? "Undo my correction" : (usedAs ?? (analysis?.refused ? "Not read" : "Skipped"))],
                  ...options,
                ]}
                onChange={(meaning) =>
                  choose({ tables: { [role]: { meanings: { [id]: meaning === AS_READ ? undefined : meaning } } } })
                }
              />
              {(scale ?? scales?.[id]) !== undefined && (
                <ScaleRow
                  label={`Unit of ${label}`}
                  read={scale}
                  chosen={scales?.[id]}
                  onChange={(typed) => choose({ tables: { [role]: { scales: { [id]: typed } } } })}
                />
              )}
            </Fragment>
          );
        })}
      </FormGrid>
      {columns.length > MOST.columns && (
        <Caption>
          {formatCount(columns.length - MOST.columns)} more columns are not listed. Select fewer to correct them.
        </Caption>
      )}
    </>
  );
}
