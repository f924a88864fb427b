import { Select } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { formatCount } from "../../src/format";
import { HOW_TO_CHOOSE } from "../../src/reporting/decisions/comparison";
import { Between, Caption, Row, Tight, useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { Section } from "../controls/Section";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import type { ModelChoice } from "./comparison-picture";

/** Up to this many models are quarters or vendors, which the user knows by name. */
const MOST_BUTTONS = 4;

/** Chooses the model that the verdicts rest on. The list gives names only, so that nobody shops it for a verdict. */
export function ModelChooser({ pane, choice }: ViewProps & { choice: ModelChoice }): ReactElement {
  const layout = useLayout();
  const { names, chosen, fair, flattery } = choice;
  const [listed, setListed] = useDraft<string>(pane, "listed model");
  const action = useAction(undefined, chosen);
  const use = (name: string): void =>
    action.start("Choosing the model", async (options) => {
      pane.choose(await pane.run("compare.pick", name, options));
      setListed(undefined);
      return undefined;
    });
  const shown = listed ?? chosen ?? "";
  const controls =
    names.length <= MOST_BUTTONS ? (
      <Row>
        {names.map((name) => (
          <SmallButton key={name} disabledFocusable={name === chosen} onClick={() => use(name)}>
            Use {name}
          </SmallButton>
        ))}
      </Row>
    ) : (
      <Tight>
        <Caption>{HOW_TO_CHOOSE}</Caption>
        <Between>
          <Select
            size="small"
            aria-label="Model"
            className={layout.shrinks}
            style={{ flexGrow: 1 }}
            value={shown}
            onChange={(_, { value }) => setListed(value)}
          >
            {shown === "" && <option value="">Your modeller&apos;s choice…</option>}
            {[...names].sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Select>
          <SmallButton appearance="primary" disabledFocusable={shown === (chosen ?? "")} onClick={() => use(shown)}>
            Use it
          </SmallButton>
        </Between>
        {fair && (
          <>
            <Caption>If nobody has chosen, use:</Caption>
            <Row>
              <SmallButton onClick={() => use(fair.typical)}>The most typical</SmallButton>
              <SmallButton onClick={() => use(fair.cautious)}>The most cautious</SmallButton>
            </Row>
          </>
        )}
      </Tight>
    );
  return (
    <>
      {chosen === undefined ? (
        <Notice intent="question" action={controls}>
          <b>This table holds {formatCount(names.length)} models.</b> Choose one for actions and plans, or see below
          what holds in all.
        </Notice>
      ) : (
        <Section title={`Change the model (${chosen} is in use)`} opens={listed !== undefined}>
          {controls}
        </Section>
      )}
      {flattery && <Notice intent="warning">{flattery}</Notice>}
      {action.status}
    </>
  );
}
