import type { ReactElement } from "react";
import { countOf } from "../../src/format";
import { Caption, Heading, Stack, Tight } from "../controls/layout";
import { SmallButton } from "../controls/small";
import { roleForDetails } from "../review/review";
import type { Pane, ViewProps } from "../state/pane";
import { channelsOf } from "../verdicts/analysis";

interface Step {
  name: "margin" | "roles" | "check" | "spend" | "test" | "prior";
  why: string;
  button: string;
  act: () => void;
}

/** What would strengthen the review, the most important first. */
export function NextSteps({
  pane,
  most,
  without,
}: ViewProps & { most?: number; without?: Step["name"] }): ReactElement | null {
  const steps = stepsFor(pane)
    .filter(({ name }) => name !== without)
    .slice(0, most);
  if (steps.length === 0) return null;
  return (
    <Stack as="section" aria-label="What would strengthen this">
      <Heading as="h2">What would strengthen this</Heading>
      {steps.map(({ name, why, button, act }) => (
        <Tight key={name} style={{ alignItems: "start" }}>
          <Caption>{why}</Caption>
          <SmallButton onClick={act}>{button}</SmallButton>
        </Tight>
      ))}
    </Stack>
  );
}

function stepsFor({ review, analysis, askFor, goTo }: Pane): Step[] {
  const { sources, roles } = review;
  const rows = channelsOf(analysis).filter(({ figures }) => figures);
  const count = (holds: (row: (typeof rows)[number]) => unknown): number => rows.filter(holds).length;
  const paying = count(({ figures }) => !figures?.findings.unsupported);
  const unchecked = count(
    ({ checkedAgainst, figures }) =>
      checkedAgainst === "nothing" && !figures?.findings.unsupported && !figures?.findings.overturned,
  );
  const undecided = count(({ action }) => action === "test");
  const nothingChecks = `Nothing checks how far the model could be wrong about ${countOf(unchecked, "channel")}.`;
  const steps: (Step | false | undefined)[] = [
    count(({ figures }) => figures?.findings.onRevenue) > 0 && {
      name: "margin",
      why: "Without a margin, spend is set against revenue, before costs of goods. Type one under Verdicts, or give each channel its own.",
      button: "Add a table of margins",
      act: () => askFor(roleForDetails(review)),
    },
    sources.weekly &&
      !roles && {
        name: "roles",
        why: "Leeway has proposed a role for each column of the weekly data.",
        button: "Confirm its columns",
        act: () => goTo("weekly"),
      },
    unchecked > 0 &&
      !sources.weekly && {
        name: "check",
        why: `${nothingChecks} Weekly sales and spend, with price or promotions beside them, would.`,
        button: "Add weekly data",
        act: () => askFor("weekly"),
      },
    unchecked > 0 &&
      roles && {
        name: "check",
        why: `${nothingChecks} ${roles.some(({ role }) => role === "confounder") ? "The weekly columns that you marked give no reliable check. Mark another" : "Mark a weekly column"} that drives both spend and sales, such as price.`,
        button: "Go to the weekly data",
        act: () => goTo("weekly"),
      },
    (undecided > 0 || unchecked > 0) && {
      name: "test",
      why:
        undecided > 0
          ? `Only an experiment can settle ${countOf(undecided, "channel")}.`
          : "An experiment is the only proof that a channel pays.",
      button: "Add a test, or see which to run",
      act: () => goTo("experiments"),
    },
    rows.length > 1 &&
      count(({ spend }) => spend === undefined) > 0 &&
      !sources.details && {
        name: "spend",
        why: "With each channel's spend, Leeway can judge the budget as a whole and say what a test is worth.",
        button: "Add a table of spend",
        act: () => askFor("details"),
      },
    paying > 0 &&
      !sources.prior &&
      count(({ figures }) => !figures?.findings.priorChecked) > 0 && {
        name: "prior",
        why: "What the modeller assumed at the start (the prior) would show whether the data had any say.",
        button: "Add the prior",
        act: () => askFor("prior"),
      },
  ];
  return steps.filter((step) => typeof step === "object");
}
