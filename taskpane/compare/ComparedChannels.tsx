import { makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { type ReactElement, memo } from "react";
import { AGREEMENTS } from "../../src/decisions/compare";
import { formatCount, listOf } from "../../src/format";
import { FAVOURABLE_MEANING, SHARED_BIAS, agreementHeading } from "../../src/reporting/decisions/comparison";
import { CandidatesChart } from "../charts/CandidatesChart";
import { IntervalChart } from "../charts/IntervalChart";
import { Between, Caption, Heading, Paragraph, PlainList, Stack, Tight, Title } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { ChannelPicture, ComparisonPicture } from "./comparison-picture";

/** More models than this have no room for a labelled line each. */
const MOST_LABELLED = 6;

const useStyles = makeStyles({
  group: { borderTop: `1px solid ${tokens.colorNeutralStroke2}`, paddingTop: "8px" },
  heading: {
    ...typographyStyles.caption1Strong,
    color: tokens.colorNeutralForeground2,
    textTransform: "uppercase",
    margin: 0,
  },
  list: { display: "flex", flexDirection: "column", gap: "16px" },
  item: { contentVisibility: "auto", containIntrinsicSize: "auto 160px" },
});

/** Every channel in every model, grouped by how far the models agree on it. */
export const ComparedChannels = memo(function ComparedChannels({
  models,
  channels,
  inconsistency,
}: ComparisonPicture): ReactElement {
  const styles = useStyles();
  const isCrowd = models.length > MOST_LABELLED;
  const groups = AGREEMENTS.map((agreement) => ({
    heading: agreementHeading(agreement, models.length),
    members: channels.filter((channel) => channel.agreement === agreement),
  })).filter(({ members }) => members.length > 0);
  const hasChosen = channels.some(({ views }) => views.some(({ isChosen }) => isChosen));
  return (
    <>
      <Tight data-testid="agreement">
        <Title>What {models.length === 2 ? "the two" : formatCount(models.length)} models say</Title>
        {groups.map(({ heading, members }) => (
          <Paragraph key={heading}>
            <b>{heading}:</b>{" "}
            {listOf(
              members.map(({ name }) => name),
              8,
            )}
            .
          </Paragraph>
        ))}
        <Caption>
          {inconsistency} {SHARED_BIAS}
        </Caption>
      </Tight>
      <Caption>
        {isCrowd
          ? "Each upright stroke is one model's 90% range, and its dot the estimate."
          : "Each bar is one model's 90% range."}
        {hasChosen && " The diamond is the model in use."}{" "}
        {[...new Set(channels.flatMap(({ caption }) => caption ?? []))].join(" ")}
      </Caption>
      {groups.map(({ heading, members }) => (
        <Stack as="section" key={heading} aria-label={heading} className={styles.group}>
          <h2 className={styles.heading}>{heading}</h2>
          <PlainList className={styles.list}>
            {members.map((channel) => (
              <li key={channel.name} aria-label={channel.name} className={styles.item}>
                <Compared channel={channel} isCrowd={isCrowd} />
              </li>
            ))}
          </PlainList>
        </Stack>
      ))}
      <Notes notes={[FAVOURABLE_MEANING, ...channels.flatMap(({ notes }) => notes)]} />
    </>
  );
});

function Compared({ channel, isCrowd }: { channel: ChannelPicture; isCrowd: boolean }): ReactElement {
  const { name, tally, sentence, views, line } = channel;
  const description = `${name}: ${tally}.`;
  return (
    <Tight>
      <Between>
        <Heading>{name}</Heading>
        <Between as="span" style={{ flexShrink: 0 }}>
          <Caption as="span">at worst</Caption>
          <VerdictBadge of={channel} />
        </Between>
      </Between>
      <Caption>{sentence}</Caption>
      {line &&
        (isCrowd ? (
          <CandidatesChart candidates={views} line={line} description={description} />
        ) : (
          <IntervalChart
            intervals={views.map((view) => ({
              ...view,
              label: view.model,
              tone: view.isFavourable ? "main" : "second",
              shape: view.isChosen ? "diamond" : "circle",
            }))}
            line={line}
            description={description}
          />
        ))}
    </Tight>
  );
}
