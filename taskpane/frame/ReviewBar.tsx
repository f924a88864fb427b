import { Link, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf } from "../../src/format";
import { addressesOf, sourcesByRole } from "../review/review";
import { describeAreas } from "../sources/read-areas";
import type { ViewProps } from "../state/pane";

const useStyles = makeStyles({
  root: {
    flexShrink: 0,
    display: "flex",
    alignItems: "center",
    gap: "8px",
    padding: "4px 12px",
    backgroundColor: tokens.colorNeutralBackground2,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
    ...typographyStyles.caption1,
  },
  name: { flexGrow: 1, minWidth: 0, overflow: "hidden", textOverflow: "ellipsis", whiteSpace: "nowrap" },
  link: { flexShrink: 0, fontSize: "inherit" },
});

/** Says what every tab is working on: the open review, or the selection. */
export function ReviewBar({ pane }: ViewProps): ReactElement | null {
  const styles = useStyles();
  const { review, isSaved } = pane;
  if (!isSaved && !review.sources.roi) return null;
  return (
    <div className={styles.root} data-testid="review">
      {isSaved ? (
        <>
          <span className={styles.name}>
            Review: <b>{review.name}</b> · {countOf(sourcesByRole(review).length, "source")}
          </span>
          <Link
            as="button"
            className={styles.link}
            aria-label="Close the review"
            title="It stays saved in this workbook"
            onClick={() => pane.openReview(undefined)}
          >
            Close
          </Link>
        </>
      ) : (
        <>
          <span className={styles.name}>
            Selection: <b>{review.sources.roi && describeAreas(addressesOf(review.sources.roi))}</b>
          </span>
          <Link as="button" className={styles.link} onClick={() => pane.change({})}>
            Keep as a review
          </Link>
        </>
      )}
    </div>
  );
}
