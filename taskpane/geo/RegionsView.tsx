import type { ReactElement } from "react";
import { isRefused } from "../../src/refusal";
import { GEO_WORDS } from "../../src/reporting/geo/media-brief";
import { JobStatus } from "../controls/JobStatus";
import { Caption, Paragraph, Stack, Tight, Title } from "../controls/layout";
import { Section } from "../controls/Section";
import { SmallLink } from "../controls/small";
import { WhyNoVerdicts } from "../experiments/WhyNoVerdicts";
import { useReviewJob } from "../jobs/use-review-job";
import { hasRegionalTests } from "../review/review";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";
import { DesignForm } from "./DesignForm";
import { GeoDoubt } from "./GeoDoubt";
import { changeGeo } from "./geo-state";
import { KeptDesignCard } from "./KeptDesignCard";
import { TestResults } from "./TestResults";

export default function RegionsView({ pane }: ViewProps): ReactElement {
  const { sources, geo = {} } = pane.review;
  const job = useReviewJob(pane, "geo.table", undefined, sources.geo !== undefined);
  const table = isRefused(job.value) ? undefined : job.value;
  const doubt = isRefused(job.value) ? job.value.refused : table?.unvalued;
  const hasTests = hasRegionalTests(pane.review);
  return (
    <Stack>
      <WhyNoVerdicts pane={pane} except={["noModel", "inRegionalTable"]} />
      <Tight>
        <Title>Regional tests</Title>
        {!sources.geo && (
          <>
            <Paragraph>{GEO_WORDS.purpose}</Paragraph>
            <Caption>{GEO_WORDS.table}</Caption>
          </>
        )}
        <SourceRequest pane={pane} role="geo" label="Add regional sales" />
        {table && <Caption>{table.sentences.join(" ")}</Caption>}
        {geo.roles && (
          <Caption>
            You said:{" "}
            {geo.roles
              .map(({ column, role, value }) => `${column} is the ${role}${value ? `, worth ${value} each` : ""}`)
              .join("; ")}
            . <SmallLink onClick={() => changeGeo(pane, () => ({ roles: undefined }))}>Undo</SmallLink>
          </Caption>
        )}
      </Tight>
      {(!table || job.problem) && <JobStatus job={job} label="Reading the regional sales" />}
      {doubt && <GeoDoubt pane={pane} doubt={doubt} />}
      {table && (
        <>
          {geo.design && <KeptDesignCard pane={pane} table={table} design={geo.design} />}
          {(!geo.design || (geo.request && geo.request.channel !== geo.design.channel)) && (
            <Section key={String(hasTests)} title="Design a test" opens={geo.request !== undefined || !hasTests}>
              <DesignForm pane={pane} table={table} />
            </Section>
          )}
          <Section title="Read a test that has run" opens>
            <TestResults pane={pane} table={table} hasTests={hasTests} />
          </Section>
        </>
      )}
    </Stack>
  );
}
