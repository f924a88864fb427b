import type { DesignRequest } from "../../src/analysis/regional-evidence";
import { geoTestResult } from "../../src/analysis/results";
import type { GeoResult } from "../../src/geo/measure-test";
import { type Calendar, dateName } from "../../src/geo/panel";
import { hasEnded, rowsOf } from "../../src/geo/test-rows";
import { type StatedGeoTest, geoTestKey } from "../../src/reading/geo/geo-events";
import { spendOfChannel } from "../../src/reading/geo/names";
import { type Message, type Refused, attempt, isRefused, refuse } from "../../src/refusal";
import { choiceSentence, designParagraph } from "../../src/reporting/geo/designs";
import type { KeptDesign } from "../../src/reporting/geo/kept-design";
import { mediaBrief } from "../../src/reporting/geo/media-brief";
import { effectSentence, placeboSentence, returnSentence, tableSentence } from "../../src/reporting/geo/test-results";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import { inWords } from "../in-words";
import { reviewSheet } from "../worker/review-sheet";
import type { Workings } from "../worker/workings";

/** What the views need to know of the regional table. */
export interface RegionalSummary extends Omit<Calendar, "dates"> {
  sentences: string[];
  /** Why it gives no ROI yet. */
  unvalued?: Message;
  markets: string[];
  groups: { name: string; values: string[] }[];
  spends: string[];
  /** The spend that each of the model's channels goes by, if the table has one. */
  spendOf: [channel: string, spend?: string][];
  last: number;
  currency?: string;
  /** How far the table has got through the review's design. */
  design?: "running" | "carrying over" | "over";
}

export interface ShownTest {
  key: string;
  stated: StatedGeoTest;
  /** Its place among the review's typed tests. One from a table has none. */
  typed?: number;
  markets: string[];
  /** The name that the channel's verdict goes by. */
  modelName?: string;
  result?: Pick<GeoResult, "series" | "counted" | "effect" | "placebos"> & Record<"sentence" | "amongPlacebos", string>;
  notes: string[];
  /** Why it has no result, or no ROI. */
  doubt?: Message;
}

export interface ShownDesigns {
  sentence: string;
  needed?: number;
  recommended?: number;
  designs: (Omit<KeptDesign, "channel" | "start" | "end" | "se"> & { se?: number; paragraph: string })[];
}

export const jobs = {
  table({ analysis, review }: Workings): RegionalSummary | Refused {
    const regional = attempt(() => analysis.regional().table());
    if (isRefused(regional)) return regional;
    const { dates, step, isNumbered, rowsPerWeek, markets, groups, currency, unvalued } = regional;
    const channels = attempt(() => analysis.index().names);
    const kept = review.geo?.design;
    return {
      ...{ step, isNumbered, rowsPerWeek, markets, groups, currency, unvalued },
      sentences: [tableSentence(regional), ...regional.notes.map(inWords)],
      spends: regional.spends.map(({ name }) => name),
      spendOf: (isRefused(channels) ? [] : channels).map((name) => [name, spendOfChannel(regional, name)?.name]),
      last: dates[dates.length - 1],
      design:
        kept && (!hasEnded(regional, kept) ? "running" : rowsOf(regional, kept).isCutShort ? "carrying over" : "over"),
    };
  },

  tests({ analysis, review }: Workings): ShownTest[] {
    const regional = analysis.regional();
    const [table, tests] = [regional.table(), regional.tests()];
    const fromTable = tests.length - (review.geo?.tests?.length ?? 0);
    return tests.map(({ stated, markets, result }, i) => {
      const modelName = attempt(() => analysis.index().find(stated.channel));
      const shown = {
        ...{ key: geoTestKey(stated), stated, markets, typed: i < fromTable ? undefined : i - fromTable },
        modelName: isRefused(modelName) ? undefined : modelName,
      };
      if (isRefused(result)) return { ...shown, notes: [], doubt: result.refused };
      const { series, counted, effect, placebos, roi } = result;
      const sentence = `${effectSentence(result, markets.length, table)} ${returnSentence(result, table.currency)}`;
      return {
        ...shown,
        result: { series, counted, effect, placebos, sentence, amongPlacebos: placeboSentence(result) },
        notes: result.notes.filter((note) => !table.notes.includes(note)).map(inWords),
        doubt: isRefused(roi) ? roi.refused : undefined,
      };
    });
  },

  designs({ analysis }: Workings, request: DesignRequest): ShownDesigns {
    const choice = analysis.designs(request);
    const { currency } = analysis.regional().table();
    const { needed, recommended, change } = choice;
    return {
      ...{ needed, recommended, sentence: choiceSentence(choice) },
      designs: choice.designs.map((design) => ({
        ...design,
        change,
        se: isRefused(design.se) ? undefined : design.se,
        paragraph: designParagraph(choice, design, "pane", currency),
      })),
    };
  },

  brief({ analysis, review }: Workings): WrittenSheet {
    const regional = analysis.regional().table();
    const design = review.geo?.design ?? refuse({ code: "geoNoDesign" });
    return {
      content: mediaBrief(design, (date) => dateName(regional, date), regional.currency),
      explanation: "It holds values, so it can be sent as it is.",
      isLive: false,
    };
  },

  sheet(workings: Workings): WrittenSheet {
    const { table } = geoTestResult(workings.analysis, "formula");
    return reviewSheet(workings, "Leeway regional tests", [
      { title: "Regional tests", name: "GEOTEST", args: ["geo", "geoEvents", "geoRoles"], table },
    ]);
  },
};
