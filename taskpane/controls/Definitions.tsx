import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { Fragment, type ReactElement } from "react";

const useStyles = makeStyles({
  root: {
    display: "grid",
    gridTemplateColumns: "90px minmax(0, 1fr)",
    gap: "4px 8px",
    margin: 0,
    ...typographyStyles.caption1,
    "& dt": { fontWeight: tokens.fontWeightSemibold },
    "& dd": { margin: 0, color: tokens.colorNeutralForeground2 },
  },
});

/** Words, each beside its meaning. */
export function Definitions({ terms }: { terms: string[][] }): ReactElement {
  return (
    <dl className={useStyles().root}>
      {terms.map(([term, meaning]) => (
        <Fragment key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
