import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";

const useStyles = makeStyles({
  root: {
    width: "100%",
    borderCollapse: "collapse",
    ...typographyStyles.caption1,
    "& caption": { ...typographyStyles.body1Strong, textAlign: "left", paddingBottom: "2px" },
    "& th, & td": { padding: "3px 0", verticalAlign: "top", borderBottom: `1px solid ${tokens.colorNeutralStroke3}` },
    "& th": { textAlign: "left", fontWeight: tokens.fontWeightRegular, color: tokens.colorNeutralForeground2 },
    "& thead th:not(:first-child), & td": { textAlign: "right", paddingLeft: "8px", overflowWrap: "normal" },
    "& td": { whiteSpace: "nowrap", fontVariantNumeric: "tabular-nums", fontWeight: tokens.fontWeightSemibold },
  },
});

/** A label, then its figures. A row that is false or undefined is left out. */
export type FigureRow = [string, ...ReactNode[]] | false | undefined;

export function FigureTable({
  caption,
  headers,
  rows,
}: {
  caption: string;
  headers?: string[];
  rows: FigureRow[];
}): ReactElement {
  return (
    <table className={useStyles().root}>
      <caption>{caption}</caption>
      {headers && (
        <thead>
          <tr>
            {headers.map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(
          (row, i) =>
            row && (
              <tr key={i}>
                <th scope="row">{row[0]}</th>
                {row.slice(1).map((figure, column) => (
                  <td key={column}>{figure}</td>
                ))}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
