import type { ReactElement } from "react";
import { useLayout } from "./layout";

export function Notes({ notes }: { notes: string[] }): ReactElement | null {
  const layout = useLayout();
  if (notes.length === 0) return null;
  return (
    <ul className={layout.list}>
      {[...new Set(notes)].map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
