import {
  Beaker16Filled,
  CheckmarkCircle16Filled,
  Circle16Regular,
  DismissCircle16Filled,
  LockClosed16Filled,
  Prohibited16Filled,
  QuestionCircle16Filled,
  QuestionCircle16Regular,
  Warning16Filled,
} from "@fluentui/react-icons";
import type { ReactElement } from "react";
import { type Verdict, isPass } from "../../src/decisions/verdict";
import type { Standing } from "../verdicts/analysis";
import { type PillLook, Pill } from "./Pill";

/** Each verdict has its own shape and its word, so colour only repeats them. */
const LOOKS: Record<Verdict, PillLook> = {
  "not assessable": [QuestionCircle16Regular, "neutral"],
  "not supported": [QuestionCircle16Filled, "warning"],
  overturned: [DismissCircle16Filled, "danger"],
  "prior-driven": [LockClosed16Filled, "berry"],
  fragile: [Warning16Filled, "warning"],
  resilient: [Circle16Regular, "neutral"],
  confirmed: [Beaker16Filled, "success"],
};

export function VerdictBadge({ of: { verdict, checkedAgainst, loses } }: { of: Standing }): ReactElement {
  const look: PillLook =
    verdict === "resilient" && isPass(verdict, checkedAgainst)
      ? [CheckmarkCircle16Filled, "success"]
      : verdict === "not supported" && loses
        ? [Prohibited16Filled, "danger"]
        : LOOKS[verdict];
  return <Pill look={look} kind="verdict" word={verdict} />;
}
