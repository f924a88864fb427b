import { Field, Input } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { ColumnRole, Role } from "../../src/reading/weekly/roles";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import { Section } from "../controls/Section";

interface Props {
  draft: ColumnRole[];
  onChange: (index: number, listing: ColumnRole) => void;
}

const RESPONSES = [
  ["carryover", "Carryover", "fitted"],
  ["halfSaturation", "Half saturation", "none"],
  ["slope", "Slope", "1"],
] as const;
const ITSELF = "";

function withRole(draft: ColumnRole[], wanted: Role): [number, ColumnRole][] {
  return [...draft.entries()].filter(([, { role }]) => role === wanted);
}

export function ChannelResponses({ draft, onChange }: Props): ReactElement {
  const layout = useLayout();
  const spendOptions = draft.map(({ column }): [string, string] => [column, column]);
  return (
    <Section title="Carryover and saturation">
      <p className={layout.caption}>Optional. An empty carryover is fitted, and 0 is none.</p>
      {withRole(draft, "channel").map(([index, channel]) => (
        <div key={index} role="group" aria-label={channel.column} className={layout.tight}>
          <b>{channel.column}</b>
          <div className={layout.pair} style={{ gridTemplateColumns: "repeat(3, minmax(0, 1fr))" }}>
            {RESPONSES.map(([field, label, placeholder]) => (
              <NumberField
                key={field}
                label={label}
                placeholder={placeholder}
                value={channel[field]}
                onChange={(value) => onChange(index, { ...channel, [field]: value })}
              />
            ))}
          </div>
          <div className={layout.form}>
            <ChoiceRow
              label="Its cost is in"
              value={channel.spend ?? ITSELF}
              options={[[ITSELF, "The same column"], ...spendOptions]}
              onChange={(spend) => onChange(index, { ...channel, spend: spend || undefined })}
            />
          </div>
        </div>
      ))}
    </Section>
  );
}

export function ConfounderGroups({ draft, onChange }: Props): ReactElement | null {
  const layout = useLayout();
  const confounders = withRole(draft, "confounder");
  if (confounders.length === 0) return null;
  return (
    <Section title="Name or group the confounders">
      <p className={layout.caption}>Confounders with the same name count together, as one stronger benchmark.</p>
      {confounders.map(([index, confounder]) => (
        <Field key={index} size="small" label={`Benchmark name for ${confounder.column}`}>
          <Input
            value={confounder.group ?? ""}
            placeholder={confounder.column}
            onChange={(_, { value }) => onChange(index, { ...confounder, group: value || undefined })}
          />
        </Field>
      ))}
    </Section>
  );
}
