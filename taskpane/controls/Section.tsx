import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { type ReactElement, type ReactNode, useState } from "react";
import { Stack } from "./layout";

const useStyles = makeStyles({
  root: { borderTop: `1px solid ${tokens.colorNeutralStroke2}`, paddingTop: "8px" },
  summary: { ...typographyStyles.body1Strong, cursor: "pointer", padding: "2px 0" },
  body: { paddingTop: "8px" },
});

interface Props {
  title: string;
  /** Opens it, and leaves it open, for the user to close. */
  opens?: boolean;
  children: ReactNode;
}

/** A part of a view that folds away. Its content exists only while it is open. */
export function Section({ title, opens = false, children }: Props): ReactElement {
  const styles = useStyles();
  const [isOpen, setOpen] = useState(opens);
  const [opened, setOpened] = useState(opens);
  if (opens !== opened) {
    setOpened(opens);
    if (opens) setOpen(true);
  }
  return (
    <details className={styles.root} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={styles.summary}>{title}</summary>
      {isOpen && <Stack className={styles.body}>{children}</Stack>}
    </details>
  );
}
