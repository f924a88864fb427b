import { type DesignChoice, chooseDesign } from "../decisions/choose-design";
import { type Judgement, isAssessed } from "../decisions/judge";
import type { Progress } from "../geo/placebos";
import { type Memory, contentOf } from "../memory";
import { type RegionalTest, type StatedGeoTest, geoTestKey, readGeoEvents } from "../reading/geo/geo-events";
import { spendOfChannel } from "../reading/geo/names";
import { type Regional, readRegional } from "../reading/geo/regional-table";
import { ownValue } from "../own-value";
import { refuse } from "../refusal";
import type { Source } from "../study/sources";
import type { GeoInputs } from "./inputs";
import { type StatedBrief, designRegionalTests, readRegionalTests } from "./regional";

/** What to design. For a channel of the model, the spend is its column unless one is given. */
export interface DesignRequest extends Partial<StatedBrief> {
  channel?: string;
  needed?: number;
}

/** What a table of regional sales has to say. */
export class RegionalEvidence {
  constructor(
    readonly source: Source,
    private readonly events: Source | undefined,
    private readonly inputs: GeoInputs,
    private readonly memory: Memory,
    private readonly progress?: Progress,
  ) {}

  table(): Regional {
    const [{ table }, { roles }] = [this.source, this.inputs];
    return this.memory.recall("regional table", [table, contentOf(roles)], () => readRegional(table, roles));
  }

  /** The tests in the table of events, and then those that were typed. */
  tests(): RegionalTest[] {
    const { tests: typed = [], accepted } = this.inputs;
    const [regional, events] = [this.table(), this.events?.table];
    return this.memory.recall("regional tests", [regional, events, contentOf(typed, accepted)], () => {
      const answered = (test: StatedGeoTest): StatedGeoTest => ({
        ...test,
        accept: [...(test.accept ?? []), ...(ownValue(accepted, geoTestKey(test)) ?? [])],
      });
      const stated = [...(events ? readGeoEvents(events, regional) : []), ...typed].map(answered);
      return readRegionalTests(regional, stated, this.progress);
    });
  }

  /** With the model's judgement of the channel, each design has its cost and worth. */
  designs({ channel, needed, ...asked }: DesignRequest, judgement?: Judgement): DesignChoice {
    const regional = this.table();
    if (judgement && !isAssessed(judgement)) refuse(judgement.channel.refused);
    const spend = asked.spend ?? spendOfChannel(regional, channel ?? "")?.name;
    const brief = { ...asked, spend: spend ?? refuse({ code: "geoSpendNeeded", channel }) };
    if (judgement?.channel.target !== undefined && regional.measure === "revenue") refuse({ code: "geoModelOfCosts" });
    const designed = this.memory.recall("designs", [regional, contentOf(brief)], () =>
      designRegionalTests(regional, brief, this.progress),
    );
    return chooseDesign(designed, { judged: judgement, needed });
  }
}
