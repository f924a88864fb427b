import { makeStyles, mergeClasses, tokens, typographyStyles } from "@fluentui/react-components";
import type { FluentIcon } from "@fluentui/react-icons";
import type { ReactElement } from "react";

const useTones = makeStyles({
  neutral: { color: tokens.colorNeutralForeground2, backgroundColor: tokens.colorNeutralBackground3 },
  danger: { color: tokens.colorStatusDangerForeground1, backgroundColor: tokens.colorStatusDangerBackground1 },
  warning: { color: tokens.colorStatusWarningForeground2, backgroundColor: tokens.colorStatusWarningBackground1 },
  success: { color: tokens.colorStatusSuccessForeground1, backgroundColor: tokens.colorStatusSuccessBackground1 },
  berry: { color: tokens.colorPaletteBerryForeground2, backgroundColor: tokens.colorPaletteBerryBackground1 },
  blue: { color: tokens.colorPaletteBlueForeground2, backgroundColor: tokens.colorNeutralBackground1 },
});

const useStyles = makeStyles({
  root: {
    display: "inline-flex",
    alignItems: "center",
    gap: "4px",
    flexShrink: 0,
    whiteSpace: "nowrap",
    ...typographyStyles.caption1Strong,
  },
  /** An action is the louder of the two. */
  action: {
    minWidth: "72px",
    padding: "2px 8px 2px 4px",
    border: "1px solid currentColor",
    borderRadius: tokens.borderRadiusMedium,
  },
  verdict: { padding: "1px 8px 1px 3px", borderRadius: tokens.borderRadiusCircular },
});

export type PillLook = [icon: FluentIcon, tone: keyof ReturnType<typeof useTones>];

export function Pill({
  look: [Icon, tone],
  kind,
  word,
}: {
  look: PillLook;
  kind: "action" | "verdict";
  word: string;
}): ReactElement {
  const [styles, tones] = [useStyles(), useTones()];
  return (
    <span className={mergeClasses(styles.root, styles[kind], tones[tone])} data-testid={kind} data-tone={tone}>
      <Icon />
      {word}
    </span>
  );
}
