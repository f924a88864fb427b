import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Paragraph, Row } from "../controls/layout";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import { type SourceRole, addressesOf } from "../review/review";
import { describeAreas, overlaps } from "../sources/read-areas";
import { SOURCE_WORDS } from "../sources/source-words";
import type { FirstRole, Offer, Pane, ViewProps, Wanted } from "../state/pane";

const useStyles = makeStyles({
  root: {
    flexShrink: 0,
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) auto",
    alignItems: "start",
    gap: "6px 4px",
    padding: "8px 6px 8px 12px",
    overflowWrap: "anywhere",
    backgroundColor: tokens.colorBrandBackground2,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    ...typographyStyles.caption1,
  },
  wide: { gridColumn: "1 / -1" },
});

/** Asks for a table to be selected, or offers to use the one that is. */
export function SelectionPrompt({ pane }: ViewProps): ReactElement {
  const { wanted, offer } = pane;
  return (
    <div aria-live="polite">
      {wanted ? <Request key={wanted} pane={pane} wanted={wanted} /> : offer && <Offered pane={pane} offer={offer} />}
    </div>
  );
}

function Request({ pane, wanted }: ViewProps & { wanted: Wanted }): ReactElement {
  const action = useAction();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  const content = wanted === "new" ? "a model's ROI, or weekly sales and spend" : SOURCE_WORDS[wanted].content;
  const take = async (): Promise<undefined> => void (await pane.takeSelection());
  return (
    <Prompt
      text={`Select ${content}, on any sheet. One cell in the table will do.`}
      onDismiss={() => pane.askFor(undefined)}
      dismissal="Cancel"
    >
      <SmallButton ref={button} appearance="primary" onClick={() => action.start("Reading the selection", take)}>
        Use the selection
      </SmallButton>
      {action.status}
    </Prompt>
  );
}

function Offered({ pane, offer }: ViewProps & { offer: Offer }): ReactElement {
  const { areas, kind = "roi", reviewId } = offer;
  const owner = pane.reviews.find(({ id }) => id === reviewId);
  const what = owner ? `belongs to the review "${owner.name}"` : `looks like ${SOURCE_WORDS[kind].content}`;
  const text = (
    <>
      <b>{describeAreas(areas)}</b> {what}.{hasReviewToJoin(pane) && " Nothing below uses it."}
    </>
  );
  return (
    <Prompt text={text} onDismiss={pane.dismissOffer} dismissal="Dismiss">
      {usesOf(offer, pane)
        .filter((use) => Array.isArray(use))
        .map(([label, onClick], i) => (
          <SmallButton key={label} appearance={i === 0 ? "primary" : undefined} onClick={onClick}>
            {label}
          </SmallButton>
        ))}
    </Prompt>
  );
}

function hasReviewToJoin({ isSaved, analysis }: Pane): boolean {
  return isSaved || Boolean(analysis?.rows.length);
}

/** What can be done with a selected table, the likeliest first. */
function usesOf(offer: Offer, pane: Pane): ([string, () => void] | false | undefined)[] {
  const { areas, kind = "roi", reviewId, mayBeTests } = offer;
  const { sources } = pane.review;
  const add = (label: string, role: SourceRole): [string, () => void] => [label, () => pane.addSource(role, areas)];
  const start = (role: FirstRole): [string, () => void] => ["Start a new review", () => pane.startReview(role, areas)];
  const compare = sources.roi && add("Compare with it", "other");
  const held = sources[kind];
  if (mayBeTests)
    return [["Select another table", () => pane.askFor("tests")], add("These are results of experiments", "tests")];
  if (reviewId) return [["Open that review", () => pane.openReview(reviewId)], compare];
  if (held && addressesOf(held).some((address) => overlaps(address, areas[0])))
    return [add("Use this range instead", kind)];
  if (kind === "roi") return [start("roi"), compare, add("Use it as this review's model", "roi")];
  const name = pane.isSaved ? "this review" : `the review of ${sources.roi?.areas[0].address.sheet}`;
  const free = held ? kind === "details" && !sources.moreDetails && "moreDetails" : kind;
  // Sales can stand alone, and a mere selection may have nothing to do with them.
  const alone = (kind === "weekly" || kind === "geo") && start(kind);
  return [
    !pane.isSaved && alone,
    free && hasReviewToJoin(pane) && add(`Add it to ${name}`, free),
    held && add(`Replace the ${SOURCE_WORDS[kind].title.toLowerCase()}`, kind),
    pane.isSaved && alone,
    kind === "geo" &&
      !sources.weekly && ["Use it as weekly data", pane.isSaved ? add("", "weekly")[1] : start("weekly")[1]],
  ];
}

function Prompt(props: {
  text: ReactNode;
  dismissal: string;
  onDismiss: () => void;
  children: ReactNode;
}): ReactElement {
  const styles = useStyles();
  return (
    <section
      className={styles.root}
      aria-label="Selection"
      onKeyDown={({ key }) => key === "Escape" && props.onDismiss()}
    >
      <Paragraph>{props.text}</Paragraph>
      <SmallButton
        appearance="transparent"
        icon={<Dismiss16Regular />}
        aria-label={props.dismissal}
        onClick={props.onDismiss}
      />
      <Row className={styles.wide}>{props.children}</Row>
    </section>
  );
}
