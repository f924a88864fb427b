import { Button, Checkbox, makeStyles, tokens } from "@fluentui/react-components";
import { Fragment, type ReactElement, useState } from "react";
import { listOf, quote } from "../../src/format";
import { channelDoubts } from "../../src/reading/weekly/role-advice";
import { type ColumnRole, ROLES, type Role, checkRoles } from "../../src/reading/weekly/roles";
import { attempt, isRefused } from "../../src/refusal";
import { ROLE_MEANINGS } from "../../src/reporting/messages/weekly";
import { WEEKLY_WORDS } from "../../src/reporting/regression/plain-words";
import { ChoiceRow } from "../controls/ChoiceRow";
import { Caption, FormGrid, Heading, Row, Stack, Tight, Title } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { entriesAreAccepted } from "../controls/NumberField";
import { Section } from "../controls/Section";
import { Definitions } from "../controls/Definitions";
import { inWords } from "../in-words";
import type { ViewProps } from "../state/pane";
import type { ProposedColumn } from "./jobs";
import { Carryovers, ConfounderGroups, OutcomeValue, Saturations, Scales, ZeroReadings } from "./RoleDetails";
import { rolesByColumn, useRolesDraft, withOwnSettings } from "./roles-draft";

const useStyles = makeStyles({
  roles: { gridTemplateColumns: "minmax(0, 1fr) 112px" },
  explanation: { gridColumn: "1 / -1", paddingBottom: "4px" },
  // A control that takes the focus must not come to rest under the footer.
  form: { "& :is(select, input, summary)": { scrollMarginBottom: "140px" } },
  footer: {
    position: "sticky",
    bottom: "-12px",
    margin: "0 -12px -12px",
    padding: "8px 12px",
    backgroundColor: tokens.colorNeutralBackground2,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
});

/** A longer list of columns starts folded. */
const MOST_UNFOLDED = 8;

type Group = "main" | "asked" | "other" | "unused";

export function RolesForm({ pane, proposals }: ViewProps & { proposals: ProposedColumn[] }): ReactElement {
  const styles = useStyles();
  const saved = pane.review.roles;
  const [draft, setDraft] = useRolesDraft(pane);
  const [explained, setExplained] = useState<number>();
  const { listings, repeats } = rolesByColumn(proposals, draft ?? saved);
  const before = rolesByColumn(proposals, saved);
  const roles = [...listings.map(withOwnSettings), ...repeats];
  const check = attempt(() => checkRoles(roles));
  const [doubt] = channelDoubts(roles).values();
  const replace = (index: number, listing: ColumnRole): void =>
    setDraft([...listings.with(index, listing), ...repeats]);
  const details = { listings, onChange: replace };

  // A column stays where it stood when the form opened, whatever role it is given.
  const hasLikely = proposals.some(({ mayConfound }) => mayConfound);
  const controls = before.listings.filter(({ role }) => role === "control").length;
  const groupOf = (i: number): Group => {
    const { role } = before.listings[i];
    if (role === "confounder") return "asked";
    if (role === "control")
      return proposals[i].mayConfound || (!hasLikely && controls <= MOST_UNFOLDED) ? "asked" : "other";
    return role === "ignore" || role === "mediator" || role === "collider" ? "unused" : "main";
  };
  const among = (group: Group): number[] => [...listings.keys()].filter((i) => groupOf(i) === group);
  const rows = (group: Group): ReactElement => (
    <FormGrid className={styles.roles}>
      {among(group).map((i) => {
        const { column, role } = listings[i];
        const isProposedUnused = role === "ignore" && proposals[i].role === "ignore";
        return (
          <Fragment key={i}>
            <ChoiceRow
              label={column}
              value={role}
              options={ROLES}
              onChange={(chosen) => {
                replace(i, { ...listings[i], role: chosen });
                setExplained(i);
              }}
            />
            {(explained === i || isProposedUnused) && (
              <Caption className={styles.explanation}>
                <i>{isProposedUnused ? inWords(proposals[i].reason) : ROLE_MEANINGS[role]}</i>
              </Caption>
            )}
          </Fragment>
        );
      })}
    </FormGrid>
  );
  const folded = (group: Group, title: string, most: number): ReactElement | false =>
    among(group).length > 0 && (
      <Section title={`${title} (${among(group).length})`} opens={among(group).length <= most}>
        {rows(group)}
      </Section>
    );
  const repeated = (role: Role, label: string): ReactElement | undefined => {
    const column = listings.find((listing) => listing.role === role)?.column;
    const others = repeats.filter((each) => each.column !== column);
    return column === undefined ? undefined : (
      <Checkbox
        label={label}
        checked={repeats.some((each) => each.column === column && each.role === "confounder")}
        onChange={(_, { checked }) =>
          setDraft([...listings, ...others, ...(checked ? [{ column, role: "confounder" as const }] : [])])
        }
      />
    );
  };
  const confirm = (): void => {
    if (!entriesAreAccepted()) return;
    pane.change({ roles });
    setDraft(undefined);
  };

  return (
    <>
      {before.lost.length > 0 && (
        <Notice intent="warning">
          The table has lost {listOf(before.lost.map(quote))}. If renamed, give its role again.
        </Notice>
      )}
      <Stack className={styles.form} role="group" aria-label="Roles">
        <Title>What is each column?</Title>
        {rows("main")}
        <OutcomeValue {...details} />
        <Tight>
          <Heading>What do budgets follow?</Heading>
          <Caption>{WEEKLY_WORDS.confounders}</Caption>
          <div style={{ paddingTop: 4 }}>{rows("asked")}</div>
          {repeated("date", "The season is a confounder")}
          {repeated("market", "The market is a confounder")}
        </Tight>
        {folded("other", "Other influences", MOST_UNFOLDED)}
        {folded("unused", "Not used", among("main").some((i) => listings[i].role === "outcome") ? 3 : Infinity)}
        <Carryovers {...details} />
        <Section title="More settings">
          <Scales {...details} />
          <Saturations {...details} />
          <ConfounderGroups {...details} />
          <ZeroReadings {...details} proposals={proposals} />
        </Section>
        <Section title="What the roles mean">
          <Definitions terms={ROLES.map((role) => [role, ROLE_MEANINGS[role]])} />
        </Section>
      </Stack>
      <Tight className={styles.footer}>
        {isRefused(check) ? (
          <Notice intent="error">{inWords(check.refused)}</Notice>
        ) : (
          doubt && <Notice intent="warning">{inWords(doubt)}</Notice>
        )}
        <Row>
          <Button appearance="primary" disabledFocusable={isRefused(check)} onClick={confirm}>
            Confirm the roles
          </Button>
          {draft && <Button onClick={() => setDraft(undefined)}>{saved ? "Cancel" : "Start again"}</Button>}
        </Row>
      </Tight>
    </>
  );
}
