import { Field, Input } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { formatDate } from "../../src/format";
import { parseDateText } from "../../src/reading/table/date-text";
import { useLayout } from "./layout";

interface Props {
  label: string;
  hint?: string;
  /** A serial number. It is only the field's first value, since a half-typed date has none. */
  value?: number;
  onChange: (date: number | undefined) => void;
}

export function DateField({ label, hint, value, onChange }: Props): ReactElement {
  const layout = useLayout();
  return (
    <Field size="small" label={label} hint={hint} className={layout.shrinks}>
      <Input
        type="date"
        className={layout.shrinks}
        defaultValue={value === undefined ? "" : formatDate(value)}
        onChange={(_, typed) => {
          const date = parseDateText(typed.value);
          onChange(date && "serial" in date && Number.isFinite(date.serial) ? date.serial : undefined);
        }}
      />
    </Field>
  );
}
