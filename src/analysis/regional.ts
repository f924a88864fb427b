import { type DesignBrief, type Designs, designTests } from "../geo/design-tests";
import { measureTest } from "../geo/measure-test";
import type { Progress } from "../geo/placebos";
import { checkLimit } from "../limits";
import { type RegionalTest, type StatedGeoTest, eventIn } from "../reading/geo/geo-events";
import { marketsNamed, spendHeaded } from "../reading/geo/names";
import type { Regional } from "../reading/geo/regional-table";
import { attempt, hasCode, isRefused, orRefuse, refuse } from "../refusal";

/** What to design, in the user's words. */
export interface StatedBrief extends Pick<DesignBrief, "change" | "seed"> {
  /** The header of the channel's spend, or its national spend for a week. */
  spend: string | number;
  exclude?: string[];
}

/** Each test's result. One that cannot be read spoils no other, unless its markets may be among their controls. */
export function readRegionalTests(regional: Regional, tests: StatedGeoTest[], progress?: Progress): RegionalTest[] {
  checkLimit("regionalTests", tests.length);
  const events = tests.map((test) => attempt(() => eventIn(regional, test)));
  return tests.map((stated, i) => {
    const event = events[i];
    const result = attempt(() => {
      const own = orRefuse(event);
      const isNear = ({ start, end, until = end }: StatedGeoTest): boolean =>
        start <= stated.end && stated.start <= until;
      const others = events.flatMap((other, j) =>
        j === i || (isRefused(other) && !isNear(tests[j])) ? [] : orRefuse(other),
      );
      const measured = measureTest(regional, own, others, progress && ((done) => progress((i + done) / tests.length)));
      const roi = regional.unvalued && !isRefused(measured.roi) ? { refused: regional.unvalued } : measured.roi;
      return { ...measured, roi, notes: [...measured.notes, ...regional.notes] };
    });
    const { outcomeName: column, notes } = regional;
    if (
      isRefused(result) &&
      hasCode(result.refused, "geoTestMarketHasGap") &&
      column &&
      notes.some((note) => hasCode(note, "geoZerosAsMissing"))
    )
      result.refused = { ...result.refused, code: "geoTestMarketHasZero", column };
    return { stated, markets: isRefused(event) ? [] : event.markets.map((market) => regional.markets[market]), result };
  });
}

export function designRegionalTests(regional: Regional, brief: StatedBrief, progress?: Progress): Designs {
  if (regional.unvalued) refuse(regional.unvalued);
  const spend = typeof brief.spend === "number" ? brief.spend : spendHeaded(regional, brief.spend);
  const excluded = marketsNamed(regional, brief.exclude ?? []);
  const designed = designTests(regional, { ...brief, spend, excluded }, progress);
  return { ...designed, notes: [...designed.notes, ...regional.notes] };
}
