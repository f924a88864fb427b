import type { ReactElement } from "react";
import { scaleName } from "../../src/reporting/messages/reading";
import { ChoiceRow } from "../controls/ChoiceRow";

interface Props {
  label: string;
  /** The scale that was read from the table, if that is known. */
  read?: number;
  chosen?: number;
  onChange(scale: number | undefined): void;
}

const USUAL = [1, 1e3, 1e6];

/** Corrects what a column of amounts is in. */
export function ScaleRow({ label, read, chosen, onChange }: Props): ReactElement {
  const asRead =
    chosen !== undefined
      ? "Undo my correction"
      : read === undefined
        ? "As the table says"
        : `Read in ${scaleName(read)}`;
  const scales = [...new Set([...USUAL, chosen ?? 1])];
  return (
    <ChoiceRow
      label={label}
      value={String(chosen ?? "")}
      options={[["", asRead], ...scales.map((scale): [string, string] => [String(scale), `In ${scaleName(scale)}`])]}
      onChange={(scale) => onChange(scale ? Number(scale) : undefined)}
    />
  );
}
