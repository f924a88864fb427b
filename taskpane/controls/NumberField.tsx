import { Field, Input } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { readNumbers } from "../../src/reading/table/numbers";
import { attempt, isRefused } from "../../src/refusal";
import { useLayout } from "./layout";

/** Says what to type instead, if the number will not do. */
export type NumberCheck = (value: number) => string | undefined;

export const ABOVE_ZERO: NumberCheck = (value) => (value > 0 ? undefined : "Type a number above 0.");
export const ZERO_OR_MORE: NumberCheck = (value) => (value >= 0 ? undefined : "Type 0 or more.");
export const A_SHARE: NumberCheck = (value) =>
  value > 0 && value <= 1 ? undefined : "Type a percentage above 0, up to 100.";

interface Props {
  label: string;
  value: number | undefined;
  /** Gets only numbers that pass `check`, as they are typed; and undefined once the field is left empty. */
  onChange: (value: number | undefined) => void;
  check?: NumberCheck;
  /** Shown as a percentage, held as a fraction. */
  isPercent?: boolean;
  placeholder?: string;
  hint?: string;
  id?: string;
  /** The value bears on nothing yet, so it is dropped whenever the text is no good number. */
  isDraft?: boolean;
}

/** Half-typed text changes nothing, so that the view around the field stays as it is. The field says what still applies. */
export function NumberField({
  label,
  value,
  onChange,
  check,
  isPercent = false,
  placeholder,
  hint,
  id,
  isDraft,
}: Props): ReactElement {
  const layout = useLayout();
  const shown = value === undefined ? "" : String(Number((value * (isPercent ? 100 : 1)).toPrecision(12)));
  /** The text, and the value that it goes with. A change from elsewhere replaces it. */
  const [typed, setTyped] = useState<{ text: string; value?: number }>();
  const text = typed && typed.value === value ? typed.text : shown;
  const objectionTo = (entry: string): string | undefined => {
    const number = typedNumber(entry, isPercent);
    return number === undefined ? "Type a number." : check?.(number);
  };
  const objection = text.trim() === "" ? undefined : objectionTo(text);
  const leave = (): void => {
    if (text.trim() === "" && value !== undefined) onChange(undefined);
    if (!objection) setTyped(undefined);
  };
  return (
    <Field
      size="small"
      label={{ children: label, ...(id && { htmlFor: id }) }}
      hint={hint}
      className={layout.shrinks}
      validationMessage={
        objection && (shown ? `${objection} ${shown}${isPercent ? "%" : ""} still applies.` : objection)
      }
    >
      <Input
        id={id}
        className={layout.shrinks}
        inputMode="decimal"
        autoComplete="off"
        value={text}
        placeholder={placeholder}
        contentAfter={isPercent ? "%" : undefined}
        onChange={(_, { value: entry }) => {
          const next = objectionTo(entry) ? (isDraft ? undefined : value) : typedNumber(entry, isPercent);
          setTyped({ text: entry, value: next });
          if (next !== value) onChange(next);
        }}
        onBlur={leave}
        onKeyDown={({ key }) => key === "Enter" && leave()}
      />
    </Field>
  );
}

function typedNumber(text: string, isPercent: boolean): number | undefined {
  // A mark with nothing after it yet changes no number.
  const digits = (isPercent ? text.replace("%", "") : text).trim().replace(/(\d)[.,]$/, "$1");
  const read = attempt(() => readNumbers([digits], "").values[0]);
  return isRefused(read) || !Number.isFinite(read) ? undefined : read / (isPercent ? 100 : 1);
}
