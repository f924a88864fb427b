import { Button, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useLayout } from "../controls/layout";
import { useAction } from "../controls/use-action";
import { type SourceRole, addressesOf } from "../review/review";
import { describeAreas, overlaps } from "../sources/read-areas";
import { SOURCE_WORDS } from "../sources/source-words";
import type { Offer, Page, ViewProps, Wanted } from "../state/pane";

/** Where there is something to do, or to see, once a table has been added. */
const PAGES: Partial<Record<SourceRole, Page>> = { weekly: "weekly", plan: "plan", other: "compare" };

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
      <Button
        ref={button}
        size="small"
        appearance="primary"
        onClick={() => action.start("Reading the selection", take)}
      >
        Use the selection
      </Button>
      {action.status}
    </Prompt>
  );
}

function Offered({ pane, offer: { areas, kind, reviewId } }: ViewProps & { offer: Offer }): ReactElement {
  const { review, isSaved, analysis } = pane;
  const add = (role: SourceRole) => (): void => {
    pane.addSource(role, areas);
    pane.goTo(PAGES[role] ?? pane.page);
  };
  const start = (role: "roi" | "weekly") => (): void => pane.startReview(role, areas);
  const owner = pane.reviews.find(({ id }) => id === reviewId);
  const role = kind ?? "roi";
  const held = review.sources[role];
  const isLarger = held && addressesOf(held).some((address) => overlaps(address, areas[0]));
  const canAdd = isSaved || Boolean(analysis?.rows.length);
  const name = isSaved ? "this review" : `the review of ${review.sources.roi?.areas[0].address.sheet}`;
  const choices: ([string, () => void] | false | undefined)[] = owner
    ? [["Open that review", () => pane.openReview(owner.id)], role === "roi" && ["Compare with it", add("other")]]
    : isLarger
      ? [["Use this range instead", add(role)]]
      : role === "roi"
        ? [
            ["Start a new review", start("roi")],
            held && ["Compare with it", add("other")],
            ["Use it as this review's model", add("roi")],
          ]
        : [
            canAdd && [held ? `Replace the ${SOURCE_WORDS[role].title.toLowerCase()}` : `Add it to ${name}`, add(role)],
            role === "weekly" && ["Start a new review", start("weekly")],
          ];
  const what = owner ? `belongs to the review "${owner.name}"` : `looks like ${SOURCE_WORDS[role].content}`;
  return (
    <Prompt
      text={
        <>
          <b>{describeAreas(areas)}</b> {what}.{canAdd && " Nothing below uses it."}
        </>
      }
      onDismiss={pane.dismissOffer}
      dismissal="Dismiss"
    >
      {choices
        .filter((choice) => Array.isArray(choice))
        .map(([label, onClick], i) => (
          <Button key={label} size="small" appearance={i === 0 ? "primary" : undefined} onClick={onClick}>
            {label}
          </Button>
        ))}
    </Prompt>
  );
}

function Prompt(props: {
  text: ReactNode;
  dismissal: string;
  onDismiss: () => void;
  children: ReactNode;
}): ReactElement {
  const [styles, layout] = [useStyles(), useLayout()];
  return (
    <section
      className={styles.root}
      aria-label="Selection"
      onKeyDown={({ key }) => key === "Escape" && props.onDismiss()}
    >
      <p className={layout.text}>{props.text}</p>
      <Button
        size="small"
        appearance="transparent"
        icon={<Dismiss16Regular />}
        aria-label={props.dismissal}
        onClick={props.onDismiss}
      />
      <div className={styles.wide}>
        <div className={layout.row}>{props.children}</div>
      </div>
    </section>
  );
}
