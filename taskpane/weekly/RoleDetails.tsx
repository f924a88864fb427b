import { Checkbox, Field, Input } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { meaningOf } from "../../src/reading/weekly/header-words";
import type { ColumnRole, Role } from "../../src/reading/weekly/roles";
import { WEEKLY_WORDS } from "../../src/reporting/regression/plain-words";
import { ChoiceField, ChoiceRow } from "../controls/ChoiceRow";
import { Caption, EntryRow, FormGrid, Heading, Pair, Tight } from "../controls/layout";
import { ABOVE_ZERO, type NumberCheck, NumberField } from "../controls/NumberField";
import { Section } from "../controls/Section";
import { ScaleRow } from "../sources/ScaleRow";
import type { ProposedColumn } from "./jobs";

interface Props {
  listings: ColumnRole[];
  onChange: (index: number, listing: ColumnRole) => void;
}

/** Under 1% is surely a fraction that was meant as a percentage. */
const A_CARRYOVER: NumberCheck = (value) =>
  value === 0 || (value >= 0.01 && value < 1) ? undefined : "Type a percentage from 1 to 99, such as 40.";

function withRole(listings: ColumnRole[], ...wanted: Role[]): [number, ColumnRole][] {
  return [...listings.entries()].filter(([, { role }]) => wanted.includes(role));
}

function otherColumns(listings: ColumnRole[], own: ColumnRole): string[] {
  const others = listings.filter((each) => each !== own && each.role !== "date" && each.role !== "market");
  return [...new Set(others.map(({ column }) => column))];
}

function Part({ title, hint, children }: { title: string; hint: string; children: ReactNode }): ReactElement {
  return (
    <Tight>
      <Heading>{title}</Heading>
      <Caption>{hint}</Caption>
      {children}
    </Tight>
  );
}

/** Asked unless the outcome's header says that it is money. */
export function OutcomeValue({ listings, onChange }: Props): ReactElement | null {
  const [[index, outcome] = []] = withRole(listings, "outcome");
  if (index === undefined || !outcome) return null;
  const { column, value } = outcome;
  return (
    <Section title="If the outcome is a count" opens={value !== undefined || !meaningOf(column).isMoney}>
      <Caption>{WEEKLY_WORDS.value}</Caption>
      <NumberField
        label="Value of one unit"
        isMoney
        placeholder={typeof value === "string" ? "from the column below" : "none: it is money"}
        check={ABOVE_ZERO}
        value={typeof value === "number" ? value : undefined}
        onChange={(typed) => onChange(index, { ...outcome, value: typed })}
      />
      <ChoiceField
        label="Or its value is in"
        value={typeof value === "string" ? value : ""}
        options={[["", "No column"], ...otherColumns(listings, outcome)]}
        onChange={(chosen) => onChange(index, { ...outcome, value: chosen || undefined })}
      />
    </Section>
  );
}

export function Carryovers({ listings, onChange }: Props): ReactElement {
  const channels = withRole(listings, "channel");
  const isDated = withRole(listings, "date").length > 0;
  return (
    <Section title="Carryover" opens={channels.some(([, { carryover }]) => carryover !== undefined)}>
      <Caption>{isDated ? WEEKLY_WORDS.carryover : WEEKLY_WORDS.undatedCarryover}</Caption>
      {channels.map(([index, channel]) => (
        <EntryRow key={index}>
          <NumberField
            label={`Carryover of ${channel.column}`}
            isPercent
            placeholder={isDated ? "fitted" : "none"}
            check={A_CARRYOVER}
            value={channel.carryover}
            onChange={(carryover) => onChange(index, { ...channel, carryover })}
          />
          <Checkbox
            style={{ marginTop: 18 }}
            label="none"
            aria-label={`none for ${channel.column}`}
            checked={channel.carryover === 0}
            onChange={(_, { checked }) => onChange(index, { ...channel, carryover: checked ? 0 : undefined })}
          />
        </EntryRow>
      ))}
    </Section>
  );
}

export function Saturations({ listings, onChange }: Props): ReactElement {
  return (
    <Part title="Saturation and cost" hint={WEEKLY_WORDS.saturation}>
      {withRole(listings, "channel").map(([index, channel]) => (
        <Tight key={index} role="group" aria-label={`Settings of ${channel.column}`}>
          <b>{channel.column}</b>
          <Pair>
            <NumberField
              label="Half saturation"
              isMoney
              placeholder="none"
              check={ABOVE_ZERO}
              value={channel.halfSaturation}
              onChange={(halfSaturation) => onChange(index, { ...channel, halfSaturation })}
            />
            <NumberField
              label="Slope"
              placeholder="1"
              check={ABOVE_ZERO}
              value={channel.slope}
              onChange={(slope) => onChange(index, { ...channel, slope })}
            />
          </Pair>
          <ChoiceField
            label="Its cost is in"
            value={channel.spend ?? ""}
            options={[["", "Not stated"], [channel.column, "This column"], ...otherColumns(listings, channel)]}
            onChange={(spend) => onChange(index, { ...channel, spend: spend || undefined })}
          />
        </Tight>
      ))}
    </Part>
  );
}

export function Scales({ listings, onChange }: Props): ReactElement {
  return (
    <Part title="Units" hint="A header such as TV ($k) is read in thousands. Say so here where the table does not.">
      <FormGrid>
        {withRole(listings, "outcome", "channel").map(([index, listing]) => (
          <ScaleRow
            key={index}
            label={`Unit of ${listing.spend ?? listing.column}`}
            chosen={listing.scale}
            onChange={(scale) => onChange(index, { ...listing, scale })}
          />
        ))}
      </FormGrid>
    </Part>
  );
}

export function ConfounderGroups({ listings, onChange }: Props): ReactElement | null {
  const confounders = withRole(listings, "confounder");
  if (confounders.length === 0) return null;
  return (
    <Part title="Name or group the confounders" hint={WEEKLY_WORDS.groups}>
      {confounders.map(([index, confounder]) => (
        <Field key={index} size="small" label={`Name for ${confounder.column}`}>
          <Input
            value={confounder.group ?? ""}
            placeholder={confounder.column}
            onChange={(_, { value }) => onChange(index, { ...confounder, group: value.trimStart() || undefined })}
          />
        </Field>
      ))}
    </Part>
  );
}

export function ZeroReadings({
  listings,
  onChange,
  proposals,
}: Props & { proposals: ProposedColumn[] }): ReactElement | null {
  const measures = withRole(listings, "outcome", "confounder", "control").filter(
    ([index, { zeros }]) => proposals[index].hasZeros || zeros,
  );
  if (measures.length === 0) return null;
  return (
    <Part title="Zeros" hint={WEEKLY_WORDS.zeros}>
      <FormGrid>
        {measures.map(([index, listing]) => (
          <ChoiceRow
            key={index}
            label={`A 0 in ${listing.column}`}
            value={listing.zeros ?? ""}
            options={[
              ["", "Leeway decides"],
              ["real", "Is a real 0"],
              ["empty", "Is no figure"],
            ]}
            onChange={(zeros) => onChange(index, { ...listing, zeros: zeros || undefined })}
          />
        ))}
      </FormGrid>
    </Part>
  );
}
