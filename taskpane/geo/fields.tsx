import { Field, Input } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { ChoiceField, ChoiceRow } from "../controls/ChoiceRow";
import { DateField } from "../controls/DateField";
import { useLayout } from "../controls/layout";
import { NumberField } from "../controls/NumberField";
import type { RegionalSummary } from "./jobs";

interface Props<Value> {
  label: string;
  table: RegionalSummary;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** One of the model's channels. With no model, any name. */
export function ChannelField({ label, table, value = "", onChange }: Props<string>): ReactElement {
  const layout = useLayout();
  const channels = table.spendOf.map(([channel]) => channel);
  if (channels.length === 0)
    return (
      <Field size="small" label={label} className={layout.shrinks}>
        <Input
          defaultValue={value}
          onBlur={({ target }) => target.value !== value && onChange(target.value.trim() || undefined)}
        />
      </Field>
    );
  const options = [...new Set(["", ...channels, value])].map((name): [string, string] => [name, name || "Choose…"]);
  return (
    <ChoiceField label={label} value={value} options={options} onChange={(chosen) => onChange(chosen || undefined)} />
  );
}

/** A date, or a period's number where the table has those. */
export function TimeField({ table, ...field }: Props<number>): ReactElement {
  return table.isNumbered ? <NumberField {...field} /> : <DateField {...field} />;
}

/** The column of the channel's spend: the one that its name points to, or with no model the table's only one. */
export function usualSpendOf({ spendOf, spends }: RegionalSummary, channel: string | undefined): string | undefined {
  return spendOf.length > 0
    ? spendOf.find(([name]) => name === channel)?.[1]
    : spends.length === 1
      ? spends[0]
      : undefined;
}

/** Nothing where the table has no spend. */
export function SpendColumnField({ table, value = "", onChange }: Omit<Props<string>, "label">): ReactElement | null {
  if (table.spends.length === 0) return null;
  const options = [...new Set([...table.spends, value, ""])].map((name): [string, string] => [
    name,
    name || "No column",
  ]);
  return (
    <ChoiceRow
      label="Its spend is in"
      value={value}
      options={options}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}
