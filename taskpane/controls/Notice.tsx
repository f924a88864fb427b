import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import {
  CheckmarkCircle16Filled,
  ErrorCircle16Filled,
  Info16Regular,
  QuestionCircle16Filled,
  Warning16Filled,
} from "@fluentui/react-icons";
import type { ReactElement, ReactNode } from "react";

const ICONS = {
  info: Info16Regular,
  question: QuestionCircle16Filled,
  success: CheckmarkCircle16Filled,
  warning: Warning16Filled,
  error: ErrorCircle16Filled,
};

const useStyles = makeStyles({
  root: {
    display: "grid",
    gridTemplateColumns: "16px minmax(0, 1fr)",
    gap: "6px 8px",
    padding: "8px",
    borderRadius: tokens.borderRadiusMedium,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    ...typographyStyles.caption1,
  },
  action: { gridColumn: 2 },
  info: { backgroundColor: tokens.colorNeutralBackground3 },
  question: {
    backgroundColor: tokens.colorNeutralBackground3,
    borderLeft: `3px solid ${tokens.colorPaletteBlueBorderActive}`,
    "& > svg": { color: tokens.colorPaletteBlueForeground2 },
  },
  success: {
    backgroundColor: tokens.colorStatusSuccessBackground1,
    "& > svg": { color: tokens.colorStatusSuccessForeground1 },
  },
  warning: {
    backgroundColor: tokens.colorStatusWarningBackground1,
    "& > svg": { color: tokens.colorStatusWarningForeground1 },
  },
  error: {
    backgroundColor: tokens.colorStatusDangerBackground1,
    "& > svg": { color: tokens.colorStatusDangerForeground1 },
  },
});

interface Props {
  intent: keyof typeof ICONS;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ intent, action, children }: Props): ReactElement {
  const styles = useStyles();
  const Icon = ICONS[intent];
  return (
    <div role={intent === "error" ? "alert" : "status"} className={mergeClasses(styles.root, styles[intent])}>
      <Icon />
      <div>{children}</div>
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
