import { spendOfChannel } from "../reading/geo/names";
import { meaningOf } from "../reading/weekly/header-words";
import { orRefuse, refuse } from "../refusal";
import { testsToRun } from "../reporting/decisions/requests";
import type { RequestedDesign } from "../reporting/geo/kept-design";
import type { Analysis } from "./analysis";

/** The recommended test of the most valuable of `channels` whose spend the regional table names. */
export function requestedDesign(analysis: Analysis, channels: string[]): RequestedDesign | undefined {
  const regional = analysis.regional().table();
  const isNamed = (channel: string): boolean => {
    const spend = spendOfChannel(regional, channel);
    return spend !== undefined && (meaningOf(spend.name).subject !== "" || analysis.index().names.length === 1);
  };
  const wanted = testsToRun(analysis.advice())
    .map(({ judgement }) => judgement.channel.name)
    .filter((name) => channels.includes(name));
  if (wanted.length === 0) return undefined;
  const channel = wanted.find(isNamed) ?? refuse({ code: "geoNoSpendToRequest", channel: wanted[0] });
  const { designs, recommended, change } = analysis.designs({ channel });
  if (recommended === undefined) return { channel };
  const design = designs[recommended];
  return { channel, test: { ...design, se: orRefuse(design.se), change } };
}
