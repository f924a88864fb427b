import type { ReactElement } from "react";
import { useLayout } from "./layout";

export function Notes({ notes }: { notes: string[] }): ReactElement | null {
  const layout = useLayout();
  if (notes.length === 0) return null;
  return (
    <ul className={layout.list}>
      {notes.map((note, i) => (
        <li key={i}>{note}</li>
      ))}
    </ul>
  );
}
