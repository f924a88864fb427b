import type { ReactElement } from "react";
import { CANCELLED } from "../jobs/use-job";
import { Notice } from "./Notice";
import { SmallButton } from "./small";

/** Why there is no result. Only cancelled work can go differently on the same input, so only it offers another try. */
export function Problem({ problem, retry }: { problem: string; retry: () => void }): ReactElement {
  return (
    <Notice intent="error" action={problem === CANCELLED && <SmallButton onClick={retry}>Try again</SmallButton>}>
      {problem}
    </Notice>
  );
}
