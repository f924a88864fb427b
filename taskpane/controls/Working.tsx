import { tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { Between, Caption, Tight } from "./layout";
import { SmallButton } from "./small";
import { useLasts } from "./use-lasts";

const SHOW_AFTER_MS = 300;

export function Working({
  label,
  progress,
  onCancel,
}: {
  label: string;
  progress?: number;
  onCancel?: () => void;
}): ReactElement | null {
  const isLong = useLasts(true, SHOW_AFTER_MS);
  if (!isLong) return null;
  return (
    <Tight>
      <Between>
        <Caption as="span" role="status">
          {label}…
        </Caption>
        {onCancel && <SmallButton onClick={onCancel}>Cancel</SmallButton>}
      </Between>
      <progress
        aria-label={label}
        value={progress}
        style={{ width: "100%", height: 10, accentColor: tokens.colorBrandBackground }}
      />
    </Tight>
  );
}
