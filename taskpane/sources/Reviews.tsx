import { Field, Input } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { Between, Row } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { SmallButton } from "../controls/small";
import { defaultName } from "../review/changes";
import { freeName } from "../review/stored";
import type { ViewProps } from "../state/pane";

/** Names, opens, starts and deletes the workbook's reviews. */
export function Reviews({ pane }: ViewProps): ReactElement {
  const { review, reviews, isSaved, change } = pane;
  const [isDeleting, setDeleting] = useState(false);
  const [typedName, setTypedName] = useState<string>();
  const rename = (): void => {
    if (typedName === undefined) return;
    change({ name: freeName({ id: review.id, name: typedName.trim() || defaultName(review) }, reviews) });
    setTypedName(undefined);
  };
  const others = reviews.filter(({ id }) => id !== review.id);
  const startTyped = (): void => {
    pane.openReview(undefined);
    change({ typedEstimate: {} });
    pane.goTo("verdicts");
  };
  const confirmation = (
    <Row>
      <SmallButton onClick={pane.deleteReview}>Delete it</SmallButton>
      <SmallButton autoFocus onClick={() => setDeleting(false)}>
        Keep it
      </SmallButton>
    </Row>
  );
  return (
    <Section title="Reviews in this workbook" opens>
      {isSaved && (
        <Field size="small" label="This review's name">
          <Input
            value={typedName ?? review.name}
            maxLength={80}
            onChange={(_, { value }) => setTypedName(value)}
            onBlur={rename}
            onKeyDown={({ key }) => key === "Enter" && rename()}
          />
        </Field>
      )}
      {others.map(({ id, name }) => (
        <Between key={id}>
          <span>{name}</span>
          <SmallButton style={{ flexShrink: 0 }} aria-label={`Open ${name}`} onClick={() => pane.openReview(id)}>
            Open
          </SmallButton>
        </Between>
      ))}
      <Row>
        <SmallButton onClick={() => pane.askFor("new")}>Start a new review</SmallButton>
        <SmallButton onClick={startTyped}>Type an estimate</SmallButton>
        {isSaved && <SmallButton onClick={() => setDeleting(true)}>Delete this review</SmallButton>}
      </Row>
      {isDeleting && (
        <Notice intent="warning" action={confirmation}>
          Delete &quot;{review.name}&quot;, with all its choices? No cell is changed.
        </Notice>
      )}
    </Section>
  );
}
