import type { ReactElement, ReactNode } from "react";
import { ACCEPT_GAP } from "../../src/reading/geo/geo-events";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { type Message, hasCode } from "../../src/refusal";
import { Row } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { ABOVE_ZERO, NumberField } from "../controls/NumberField";
import { SmallButton } from "../controls/small";
import { inWords } from "../in-words";
import type { ViewProps } from "../state/pane";
import { changeGeo } from "./geo-state";

interface Props extends ViewProps {
  doubt: Message;
  /** The key of the test that it is about, if it is about one. */
  test?: string;
}

/** Why there is no result, with the answers that would settle it. */
export function GeoDoubt({ pane, doubt, test = "" }: Props): ReactElement {
  const give = (listing: ColumnRole): void =>
    changeGeo(pane, ({ roles = [] }) => ({
      roles: [
        ...roles.filter(({ role }) => role !== listing.role),
        { ...roles.find(({ column, role }) => role === listing.role && column === listing.column), ...listing },
      ],
    }));
  const accept = (word: string): void =>
    changeGeo(pane, ({ accepted = {} }) => ({ accepted: { ...accepted, [test]: [...(accepted[test] ?? []), word] } }));
  const button = (label: string, onClick: () => void): ReactElement => (
    <SmallButton key={label} onClick={onClick}>
      {label}
    </SmallButton>
  );

  const answers: ReactNode[] = [];
  if (hasCode(doubt, "geoWhichColumn"))
    answers.push(...doubt.columns.map((column) => button(column, () => give({ column, role: doubt.role }))));
  if (hasCode(doubt, "geoOutcomeIsCount")) {
    const worth = (value: number | undefined): void => give({ column: doubt.column, role: "outcome", value });
    answers.push(
      <NumberField
        key="worth"
        label="Revenue from one"
        isMoney
        check={ABOVE_ZERO}
        value={undefined}
        onChange={worth}
      />,
      button("My model counts the same units", () => worth(1)),
    );
  }
  if (hasCode(doubt, "geoAlreadyParted")) answers.push(button("Add that gap to the error", () => accept(ACCEPT_GAP)));
  if (hasCode(doubt, "geoOtherSpendMoved"))
    answers.push(button("It cannot have moved sales", () => accept(doubt.column)));
  if (hasCode(doubt, "geoTestMarketHasZero"))
    answers.push(button("Its zeros are real", () => give({ column: doubt.column, role: "outcome", zeros: "real" })));
  const isQuestion = answers.length > 0;
  return (
    <Notice
      intent={isQuestion ? "question" : hasCode(doubt, "geoSpendUnknown") ? "warning" : "error"}
      action={isQuestion && <Row>{answers}</Row>}
    >
      {inWords(doubt)}
    </Notice>
  );
}
