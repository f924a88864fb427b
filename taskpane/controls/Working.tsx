import { tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "./layout";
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
  const layout = useLayout();
  const isLong = useLasts(true, SHOW_AFTER_MS);
  if (!isLong) return null;
  return (
    <div className={layout.tight}>
      <div className={layout.between}>
        <span className={layout.caption} role="status">
          {label}…
        </span>
        {onCancel && <SmallButton onClick={onCancel}>Cancel</SmallButton>}
      </div>
      <progress
        aria-label={label}
        value={progress}
        style={{ width: "100%", height: 10, accentColor: tokens.colorBrandBackground }}
      />
    </div>
  );
}
