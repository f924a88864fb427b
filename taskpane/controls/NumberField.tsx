import { Field, Input } from "@fluentui/react-components";
import { ArrowEnterLeftRegular } from "@fluentui/react-icons";
import { type KeyboardEvent, type ReactElement, useRef, useState } from "react";
import { Row, useLayout } from "./layout";
import { type NumberCheck, type NumberTerms, entryText, readEntry } from "./number-entry";
import { SmallButton } from "./small";

export type { NumberCheck };

export const ABOVE_ZERO: NumberCheck = (value) => (value > 0 ? undefined : "Type a number above 0.");
export const ZERO_OR_MORE: NumberCheck = (value) => (value >= 0 ? undefined : "Type 0 or more.");
export const A_SHARE: NumberCheck = (value) =>
  value > 0 && value <= 1 ? undefined : "Type a percentage above 0, up to 100.";

interface Props extends NumberTerms {
  label: string;
  value: number | undefined;
  /** Called once an entry is finished, by Enter or by leaving the field, and passes `check`. Undefined for an empty one. */
  onChange: (value: number | undefined) => void;
  placeholder?: string;
  hint?: string;
  id?: string;
}

/** What is typed counts only when it is finished. Until then, and if it is refused, the value from before stands. */
export function NumberField({ label, value, onChange, placeholder, hint, id, ...terms }: Props): ReactElement {
  const layout = useLayout();
  const input = useRef<HTMLInputElement>(null);
  const [edit, setEdit] = useState<{ text: string; over?: number; objection?: string; meant?: number[] }>();
  // A change from elsewhere, such as a slider, replaces what was typed.
  if (edit && edit.over !== value) setEdit(undefined);
  const { objection, meant = [] } = edit ?? {};
  const unit = terms.isPercent ? "%" : "";
  const inWords = (number: number): string => entryText(number, terms.isPercent) + unit;
  const accept = (next: number | undefined): void => {
    setEdit(undefined);
    if (next !== value) onChange(next);
  };
  const finish = (): void => {
    if (!edit) return;
    const entry = readEntry(edit.text, terms);
    if ("value" in entry) accept(entry.value);
    else setEdit({ ...edit, ...entry });
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "Enter") finish();
    if (key === "Escape") setEdit(undefined);
  };
  const refusal = objection && (
    <Row as="span" style={{ gap: "2px 4px" }}>
      <span style={{ width: "100%" }}>{objection}</span>
      {meant.map((number) => (
        <SmallButton
          key={number}
          style={{ minWidth: 0 }}
          onClick={() => {
            accept(number);
            input.current?.focus();
          }}
        >
          {inWords(number)}
        </SmallButton>
      ))}
      <span>{value === undefined ? " It does not count yet." : ` ${inWords(value)} still applies.`}</span>
    </Row>
  );
  return (
    <Field
      size="small"
      label={{ children: label, ...(id && { htmlFor: id }) }}
      hint={hint}
      className={layout.shrinks}
      validationMessage={refusal ? { children: refusal } : undefined}
      validationMessageIcon={null}
    >
      <Input
        id={id}
        ref={input}
        className={layout.shrinks}
        inputMode="decimal"
        autoComplete="off"
        data-refused={objection && true}
        value={edit?.text ?? (value === undefined ? "" : entryText(value, terms.isPercent))}
        placeholder={placeholder}
        // Inside the field, because a line that came and went would move the button that the user is about to click.
        contentAfter={
          <>
            {unit}
            {edit && !objection && <ArrowEnterLeftRegular title="Press Enter to apply it" style={{ fontSize: 14 }} />}
          </>
        }
        onChange={(_, { value: text }) => setEdit({ text, over: value })}
        onBlur={finish}
        onKeyDown={onKeyDown}
      />
    </Field>
  );
}

/** For a button that acts on what was typed: false while an entry in sight is refused, which then takes the focus. */
export function entriesAreAccepted(): boolean {
  const refused = document.querySelector<HTMLElement>("input[data-refused]");
  refused?.focus();
  return !refused;
}
