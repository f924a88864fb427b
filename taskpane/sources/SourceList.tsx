import { makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf } from "../../src/format";
import { EVIDENCE_NAMES } from "../../src/reporting/decisions/evidence";
import { Between, Caption, Heading, Paragraph, PlainList, Row, Title } from "../controls/layout";
import { SmallButton, SmallLink } from "../controls/small";
import { useAction } from "../controls/use-action";
import {
  SOURCE_ROLES,
  type Source,
  type SourceRole,
  addressesOf,
  adoptedPlanOf,
  sourcesByRole,
} from "../review/review";
import type { Pane, ViewProps } from "../state/pane";
import { type ChannelRow, channelsOf } from "../verdicts/analysis";
import { describeModel } from "../verdicts/Basis";
import { describeAreas } from "./read-areas";
import { SOURCE_WORDS } from "./source-words";

const useStyles = makeStyles({
  item: { padding: "8px 0", borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  links: { display: "flex", gap: "12px", flexShrink: 0 },
});

export function SourceList({ pane }: ViewProps): ReactElement {
  const sources = sourcesByRole(pane.review);
  const missing = SOURCE_ROLES.filter(
    (role) =>
      !pane.review.sources[role] &&
      (role !== "moreDetails" || pane.review.sources.details) &&
      (role !== "geoEvents" || pane.review.sources.geo),
  );
  return (
    <>
      <div>
        <Title>What the review rests on</Title>
        {sources.length === 0 && <Paragraph>No table yet. Start with a model, or with weekly data.</Paragraph>}
        <PlainList aria-label="Sources">
          {sources.map(([role, source]) => (
            <SourceItem key={role} pane={pane} role={role} source={source} />
          ))}
        </PlainList>
      </div>
      {missing.length > 0 && (
        <Row role="group" aria-label="Add a source" style={{ gap: 4 }}>
          <Caption as="span">Add:</Caption>
          {missing.map((role) => (
            <SmallButton key={role} style={{ minWidth: 0 }} onClick={() => pane.askFor(role)}>
              {SOURCE_WORDS[role].title}
            </SmallButton>
          ))}
        </Row>
      )}
    </>
  );
}

function SourceItem({ pane, role, source }: ViewProps & { role: SourceRole; source: Source }): ReactElement {
  const styles = useStyles();
  const action = useAction();
  const { title } = SOURCE_WORDS[role];
  const { cells, problem } = pane.reads.get(source.id) ?? {};
  const areas = cells?.areas ?? addressesOf(source);
  const show = async (): Promise<undefined> => void (await pane.workbook.select(areas[0]));
  const leaveOutHidden = (): void =>
    pane.change(({ sources }) => ({ sources: { ...sources, [role]: { ...source, countsHiddenRows: undefined } } }));
  const link = (text: string, onClick: () => void, label?: string): ReactElement => (
    <SmallLink aria-label={label} onClick={onClick}>
      {text}
    </SmallLink>
  );
  return (
    <li className={styles.item}>
      <Between>
        <Heading>{title}</Heading>
        <span className={styles.links}>
          {link("Change", () => pane.askFor(role), `Change: ${title}`)}
          {pane.isSaved && link("Remove", () => pane.removeSource(role), `Remove: ${title}`)}
        </span>
      </Between>
      <Caption>
        {problem ? describeAreas(areas) : link(describeAreas(areas), () => action.start("Showing the cells", show))}
      </Caption>
      <Caption>
        {problem ? "It cannot be read." : cells && `${roleInReview(role, pane)}.`}
        {cells &&
          source.grows?.includes("bottom") === false &&
          " It ends above other filled cells, so rows added below are not taken in."}
        {cells &&
          pane.isSaved &&
          !pane.running &&
          !source.areas[0].tie &&
          " This workbook would not let Leeway name these cells, so they are not followed if they move."}
        {source.countsHiddenRows && <> Hidden rows count. {link("Leave them out", leaveOutHidden)}</>}
      </Caption>
      {action.status}
    </li>
  );
}

/** What a source is doing for the verdicts. */
function roleInReview(role: SourceRole, pane: Pane): string {
  const { review, analysis } = pane;
  if (role === "plan") return adoptedPlanOf(review) ? "A suggested plan stands in its place" : "Judged under Budget";
  if (role === "limits") return "Kept to by the plan that is suggested under Budget";
  if (role === "geo" || role === "geoEvents") return "Used under Evidence, Regions";
  if (role === "other") return "Compared under Budget";
  if (role === "weekly" && !review.roles)
    return "There are no verdicts until you confirm what its columns are, under Evidence";
  if (!analysis || analysis.refused) return "There are no verdicts yet";
  if (role === "roi") return describeModel(pane, analysis);
  const rows = channelsOf(analysis);
  const count = (holds: (row: ChannelRow) => unknown): number => rows.filter(holds).length;
  const ofAll = `of ${countOf(rows.length, "channel")}`;
  const checked = count(({ figures }) => figures && figures.evidence.against !== EVIDENCE_NAMES.nothing);
  if (role === "prior")
    return `Shows how far the data moved ${count(({ figures }) => figures?.contraction !== undefined)} ${ofAll}`;
  if (role === "tests")
    return `Tests of ${count(({ figures }) => figures?.tests.some(({ isNatural }) => !isNatural))} ${ofAll}`;
  if (role === "weekly")
    return `${review.sources.roi ? "Checks the model" : "Gives the ROI, and checks it"}. In all, ${checked} ${ofAll} checked`;
  const withHurdle = count(({ figures }) => figures && !figures.findings.onRevenue);
  return `In all, ${withHurdle} ${ofAll} with a margin or break-even, ${count(({ spend }) => spend !== undefined)} with spend, ${checked} checked`;
}
