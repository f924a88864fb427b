import { Checkbox, Input, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { countOf, listOf } from "../../src/format";
import { ChoiceField } from "../controls/ChoiceRow";
import { Caption, Tight } from "../controls/layout";
import type { RegionalSummary } from "./jobs";

interface Props {
  label: string;
  table: Pick<RegionalSummary, "markets" | "groups">;
  chosen: string[];
  onChange: (markets: string[]) => void;
}

/** A column with more different entries, such as a population, sorts no markets into groups. */
const MOST_GROUPS = 12;
const FITS_UNFILTERED = 12;

const useStyles = makeStyles({
  list: {
    display: "grid",
    gridTemplateColumns: "repeat(2, minmax(0, 1fr))",
    maxHeight: "150px",
    overflowY: "auto",
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
    "& label": { fontSize: tokens.fontSizeBase200, paddingRight: 0 },
  },
});

/** Markets ticked one by one, or all those with one entry in a column of groups. */
export function MarketChooser({ label, table: { markets, groups }, chosen, onChange }: Props): ReactElement {
  const styles = useStyles();
  const [filter, setFilter] = useState("");
  const byName = (a: string, b: string): number => a.localeCompare(b, undefined, { numeric: true });
  const presets = groups.flatMap(({ name, values }) => {
    const entries = [...new Set(values)].sort(byName);
    if (entries.length < 2 || entries.length > Math.min(MOST_GROUPS, markets.length - 1)) return [];
    return entries.map((entry) => ({
      text: `${name} is ${entry || "empty"}`,
      members: markets.filter((_, i) => values[i] === entry),
    }));
  });
  const current = presets.find(
    ({ members }) => members.length === chosen.length && members.every((name) => chosen.includes(name)),
  );
  const shown = markets.filter((name) => name.toLowerCase().includes(filter.trim().toLowerCase())).sort(byName);
  // A name that the table no longer has stays in sight, so that it can be unticked.
  const strays = chosen.filter((name) => !markets.includes(name));
  return (
    <Tight role="group" aria-label={label}>
      <Caption as="span">
        {label}: {chosen.length === 0 ? "none" : chosen.length > 3 ? countOf(chosen.length, "market") : listOf(chosen)}
      </Caption>
      {presets.length > 0 && (
        <ChoiceField
          label="Those where"
          value={current?.text ?? ""}
          options={[["", "Choose…"], ...presets.map(({ text }): [string, string] => [text, text])]}
          onChange={(picked) => onChange(presets.find(({ text }) => text === picked)?.members ?? [])}
        />
      )}
      {markets.length > FITS_UNFILTERED && (
        <Input
          size="small"
          type="search"
          aria-label="Find a market"
          placeholder="Find a market"
          value={filter}
          onChange={(_, { value }) => setFilter(value)}
        />
      )}
      <div className={styles.list}>
        {[...strays, ...shown].map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={chosen.includes(name)}
            onChange={(_, { checked }) =>
              onChange(checked ? [...chosen, name] : chosen.filter((each) => each !== name))
            }
          />
        ))}
      </div>
    </Tight>
  );
}
