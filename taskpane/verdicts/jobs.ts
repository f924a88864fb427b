import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import type { Address } from "../../src/sheet-content";
import type { Workings } from "../worker/workings";
import { analyse } from "./analyse";

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it is the module
const sheets = () => import("./sheets");

export const jobs = {
  analyse,
  sheet: async (workings: Workings): Promise<WrittenSheet> => (await sheets()).verdictsSheet(workings),
  drawsColumn: async (workings: Workings, name: string): Promise<Address | undefined> =>
    (await sheets()).drawsColumn(workings, name),
  channelSheet: async (workings: Workings, channel: { name: string; columnId?: string }): Promise<WrittenSheet> =>
    (await sheets()).oneChannelSheet(workings, channel),
};
