import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import {
  Beaker16Filled,
  CheckmarkCircle16Filled,
  DismissCircle16Filled,
  LockClosed16Filled,
  Prohibited16Filled,
  QuestionCircle16Regular,
  Warning16Filled,
} from "@fluentui/react-icons";
import type { ReactElement } from "react";
import type { Verdict } from "../../src/decisions/verdict";
import { VERDICT_MEANINGS } from "../../src/reporting/caveats";

/** Each verdict has its own shape and its word, so colour only repeats them. */
const ICONS = {
  "not assessable": QuestionCircle16Regular,
  "not supported": Prohibited16Filled,
  overturned: DismissCircle16Filled,
  "prior-driven": LockClosed16Filled,
  fragile: Warning16Filled,
  resilient: CheckmarkCircle16Filled,
  confirmed: Beaker16Filled,
};

const danger = { color: tokens.colorStatusDangerForeground1, backgroundColor: tokens.colorStatusDangerBackground1 };
const useStyles = makeStyles({
  root: {
    display: "inline-flex",
    alignItems: "center",
    gap: "4px",
    flexShrink: 0,
    padding: "1px 8px 1px 4px",
    border: "1px solid currentColor",
    borderRadius: tokens.borderRadiusCircular,
    whiteSpace: "nowrap",
    ...typographyStyles.caption1Strong,
  },
  "not assessable": { color: tokens.colorNeutralForeground2, backgroundColor: tokens.colorNeutralBackground3 },
  "not supported": danger,
  overturned: danger,
  "prior-driven": { color: tokens.colorPaletteBerryForeground2, backgroundColor: tokens.colorPaletteBerryBackground1 },
  fragile: { color: tokens.colorStatusWarningForeground2, backgroundColor: tokens.colorStatusWarningBackground1 },
  resilient: { color: tokens.colorStatusSuccessForeground1, backgroundColor: tokens.colorStatusSuccessBackground1 },
  confirmed: { color: tokens.colorStatusSuccessForeground1, backgroundColor: tokens.colorStatusSuccessBackground1 },
});

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactElement {
  const styles = useStyles();
  const Icon = ICONS[verdict];
  return (
    <span className={mergeClasses(styles.root, styles[verdict])} title={VERDICT_MEANINGS[verdict]}>
      <Icon />
      {verdict}
    </span>
  );
}
