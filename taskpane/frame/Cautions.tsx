import type { ReactElement } from "react";
import { hasCode } from "../../src/refusal";
import { Row } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { SmallButton } from "../controls/small";
import { inWords } from "../in-words";
import { type Source, type SourceRole, isFiltered, sourcesByRole } from "../review/review";
import { sheetsBehind } from "../review/written-sheets";
import { SOURCE_WORDS } from "../sources/source-words";
import type { ViewProps } from "../state/pane";
import type { OtherRoles } from "../verdicts/analysis";

/** Whatever makes the results on any tab rest on something other than what the user may think. */
export function Cautions({ pane }: ViewProps): ReactElement {
  const { unreadable, cautions, review, analysis } = pane;
  return (
    <>
      {unreadable && (
        <Notice
          intent="warning"
          action={<SmallButton onClick={pane.replaceUnreadable}>Replace the saved reviews</SmallButton>}
        >
          {inWords(unreadable)} They are left as they are, so nothing that you do here is saved.
        </Notice>
      )}
      {cautions.map(inWords).map((text) => (
        <Notice key={text} intent="warning">
          {text}
        </Notice>
      ))}
      {sourcesByRole(review).map(([role, source]) => (
        <SourceCaution key={role} pane={pane} role={role} source={source} />
      ))}
      <SheetsCaution pane={pane} />
      {analysis?.otherRoles.map((other) => (
        <RolesCaution key={other.sourceId} pane={pane} other={other} />
      ))}
    </>
  );
}

function SourceCaution({ pane, role, source }: ViewProps & { role: SourceRole; source: Source }): ReactElement | null {
  const { cells, problem } = pane.reads.get(source.id) ?? {};
  const { title } = SOURCE_WORDS[role];
  if (problem) {
    const buttons = hasCode(problem, "cancelled") ? (
      <SmallButton onClick={pane.retry}>Try again</SmallButton>
    ) : (
      pane.isSaved && (
        <Row>
          <SmallButton onClick={() => pane.askFor(role)}>Select it again</SmallButton>
          {role !== "roi" && <SmallButton onClick={() => pane.removeSource(role)}>Go on without it</SmallButton>}
        </Row>
      )
    );
    return (
      <Notice intent="error" action={buttons}>
        {pane.isSaved && <b>{title}: </b>}
        {inWords(problem)}
      </Notice>
    );
  }
  if (!cells?.hiddenRows || !isFiltered(role)) return null;
  const count = (): void =>
    pane.change(({ sources }) => ({ sources: { ...sources, [role]: { ...sources[role], countsHiddenRows: true } } }));
  return (
    <Notice intent="warning" action={<SmallButton onClick={count}>Count them too</SmallButton>}>
      {inWords({ code: "hiddenRowsLeftOut", count: cells.hiddenRows, table: role })}
    </Notice>
  );
}

function SheetsCaution({ pane }: ViewProps): ReactElement | null {
  const behind = sheetsBehind(pane);
  if (behind.length === 0) return null;
  const forget = (): void =>
    pane.change(({ writtenSheets }) => ({
      writtenSheets: writtenSheets?.filter(({ id }) => !behind.some((sheet) => sheet.id === id)),
    }));
  return (
    <Notice intent="warning" action={<SmallButton onClick={forget}>Let it differ</SmallButton>}>
      {inWords({ code: "sheetsBehind", sheets: behind.map(({ sheet }) => sheet) })}
    </Notice>
  );
}

function RolesCaution({
  pane,
  other: { sourceId, roles, unreadable },
}: ViewProps & { other: OtherRoles }): ReactElement | null {
  const sheet = pane.review.writtenRoles?.find(({ id }) => id === sourceId)?.areas[0].address.sheet;
  if (sheet === undefined) return null;
  const forget = (): void =>
    pane.change(({ writtenRoles }) => ({ writtenRoles: writtenRoles?.filter(({ id }) => id !== sourceId) }));
  const buttons = (
    <Row>
      {roles && <SmallButton onClick={() => pane.change({ roles })}>Use that sheet&apos;s roles</SmallButton>}
      <SmallButton onClick={forget}>Let it differ</SmallButton>
    </Row>
  );
  return (
    <Notice intent="warning" action={buttons}>
      {unreadable
        ? `The roles on the sheet "${sheet}" cannot be read. ${inWords(unreadable)} The pane goes by this review's own.`
        : `The sheet "${sheet}" has other roles than this review, so its formulas can give other verdicts. The pane goes by the review's. Write a new sheet to match.`}
    </Notice>
  );
}
