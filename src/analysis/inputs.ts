import type { Table } from "../reading/cells";
import type { StatedGeoTest } from "../reading/geo/geo-events";
import type { StatedPlan } from "../reading/plan/read-plan";
import type { EventRow } from "../reading/weekly/events";
import type { ColumnRole } from "../reading/weekly/roles";
import type { Refused } from "../refusal";
import type { Budget } from "../study/budget";
import type { Choices } from "../study/choices";
import type { SourceRole } from "../study/sources";
import type { TestKind } from "../study/study";
import type { Transfer } from "../study/transfers";

/** A table that the user gave. What they have said of it stands under its id in `Choices.tables`. */
export interface GivenSource {
  id: string;
  role: SourceRole;
  /** A table that could not be fetched stops only the results that need it. */
  table: Table | Refused;
}

/** How to fit the weekly table, and what happened in it. */
export interface WeeklyInputs {
  roles?: ColumnRole[];
  /** The columns that the roles list without giving them one. */
  unassigned?: string[];
  /** How many times as strong as each confounder the hidden one is taken to be. */
  multiple?: number;
  events?: EventRow[];
  /** The face shows what came of each event, so one that measures nothing need not be refused. */
  skipsUselessEvents?: boolean;
}

/** How to read the regional table, and the tests in it besides those in a table of events. */
export interface GeoInputs {
  roles?: ColumnRole[];
  tests?: StatedGeoTest[];
  /** Answers to a test's doubts, as under Accept in events, by `geoTestKey`. */
  accepted?: Record<string, string[]>;
}

/** For a cost model, `value` and `se` are costs. */
export interface TypedTest {
  channel: string;
  kind: TestKind;
  value: number;
  se: number;
  /** When it ended, as a serial number. */
  date?: number;
}

/** All that a face hands over. Treat each table as frozen: its reading is remembered for as long as it is given. */
export interface Inputs {
  /** Among details, a later table's figures win, apart from margins and break-evens. */
  sources: GivenSource[];
  choices: Choices;
  confidence?: number;
  heldSpread?: number;
  weekly?: WeeklyInputs;
  geo?: GeoInputs;
  /** What was typed in the place of a table: the model, lift tests and the plan. */
  typedEstimate?: { roi?: number; sd?: number };
  typedTests?: TypedTest[];
  moves?: Transfer[];
  /** A suggested plan that the user took for their own. It stands in the place of any other. */
  adopted?: StatedPlan;
  budget?: Budget;
  /** The sender's word, over the tables' own. */
  currency?: string;
}
