import {
  ArrowDown16Filled,
  ArrowRight16Filled,
  ArrowUp16Filled,
  Beaker16Regular,
  Edit16Regular,
} from "@fluentui/react-icons";
import type { ReactElement } from "react";
import type { Action } from "../../src/decisions/actions";
import { capitalised } from "../../src/format";
import { type PillLook, Pill } from "./Pill";

const LOOKS: Record<Action, PillLook> = {
  "check input": [Edit16Regular, "warning"],
  reduce: [ArrowDown16Filled, "danger"],
  test: [Beaker16Regular, "blue"],
  keep: [ArrowRight16Filled, "neutral"],
  raise: [ArrowUp16Filled, "success"],
};

export function ActionBadge({ action }: { action: Action }): ReactElement {
  return <Pill look={LOOKS[action]} kind="action" word={capitalised(action)} />;
}
