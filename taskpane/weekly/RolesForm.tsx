import { Button, Checkbox, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { Fragment, type ReactElement, useState } from "react";
import { type RoleProposal, proposedListings } from "../../src/reading/weekly/propose-roles";
import { channelDoubts } from "../../src/reading/weekly/role-advice";
import { type ColumnRole, ROLES, type Role, checkRoles } from "../../src/reading/weekly/roles";
import { attempt, isRefused } from "../../src/refusal";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { ChannelResponses, ConfounderGroups } from "./RoleDetails";
import { ROLE_MEANINGS } from "../../src/reporting/messages/weekly";
import { say } from "../../src/reporting/messages/message";

const useStyles = makeStyles({
  roles: { gridTemplateColumns: "minmax(0, 1fr) 112px" },
  explanation: { gridColumn: "1 / -1", paddingBottom: "4px" },
  footer: {
    position: "sticky",
    bottom: "-12px",
    margin: "0 -12px",
    padding: "8px 12px",
    backgroundColor: tokens.colorNeutralBackground2,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
  },
});

const OPTIONS = ROLES.map((role): [Role, string] => [role, role]);

interface Props {
  proposals: RoleProposal[];
  saved?: ColumnRole[];
  onConfirm: (roles: ColumnRole[]) => void;
}

export function RolesForm({ proposals, saved, onConfirm }: Props): ReactElement {
  const [styles, layout] = [useStyles(), useLayout()];
  const [draft, setDraft] = useState(() =>
    proposedListings(proposals).map((listing) => saved?.find((each) => each.column === listing.column) ?? listing),
  );
  // Seasonality is the date listed a second time, as a confounder.
  const [isSeasonal, setSeasonal] = useState(
    () =>
      new Set(saved?.map(({ column }) => column)).size < (saved?.length ?? 0) && saved?.at(-1)?.role === "confounder",
  );
  const [explained, setExplained] = useState<number>();
  const date = draft.find(({ role }) => role === "date");
  const roles: ColumnRole[] = date && isSeasonal ? [...draft, { column: date.column, role: "confounder" }] : draft;
  const check = attempt(() => checkRoles(roles));
  const replace = (index: number, listing: ColumnRole): void => setDraft(draft.with(index, listing));

  return (
    <>
      <p className={layout.text}>
        Check each column&apos;s role. Then mark as a <b>confounder</b> any column that drives both spend and sales,
        such as price. Only you can know that, so Leeway never proposes it.
      </p>
      <Section title="What the roles mean">
        {ROLES.map((role) => (
          <p key={role} className={layout.caption}>
            <b>{role}:</b> {ROLE_MEANINGS[role]}
          </p>
        ))}
      </Section>
      <div className={mergeClasses(layout.form, styles.roles)} role="group" aria-label="Roles">
        {draft.map(({ column, role }, i) => (
          <Fragment key={i}>
            <ChoiceRow
              label={column}
              value={role}
              options={OPTIONS}
              onChange={(chosen) => {
                replace(i, { column, role: chosen });
                setExplained(i);
              }}
            />
            {(explained === i || (role === "ignore" && proposals[i].role === "ignore")) && (
              <p className={mergeClasses(layout.caption, styles.explanation)}>
                <i>{explained === i ? ROLE_MEANINGS[role] : say(proposals[i].reason)}</i>
              </p>
            )}
          </Fragment>
        ))}
      </div>
      {date && (
        <Checkbox
          label="Seasonality is a confounder too"
          checked={isSeasonal}
          onChange={(_, { checked }) => setSeasonal(checked === true)}
        />
      )}
      <ChannelResponses draft={draft} onChange={replace} />
      <ConfounderGroups draft={draft} onChange={replace} />
      <div className={mergeClasses(layout.tight, styles.footer)}>
        {[...channelDoubts(roles).values()]
          .map((doubt) => say(doubt))
          .slice(0, 1)
          .map((warning) => (
            <Notice key={warning} intent="warning">
              {warning}
            </Notice>
          ))}
        {isRefused(check) && <Notice intent="error">{say(check.refused)}</Notice>}
        <Button appearance="primary" disabledFocusable={isRefused(check)} onClick={() => onConfirm(roles)}>
          Confirm the roles
        </Button>
      </div>
    </>
  );
}
