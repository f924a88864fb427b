import type { Allocation } from "../../src/decisions/allocation";
import { allotmentReasons, shortfallSentence } from "../../src/reporting/decisions/allocation";
import { type PlanPicture, pictureOfPlan } from "./plan-picture";

export interface SuggestedRow {
  channel: string;
  spend?: number;
  change: number;
  reason: string;
}

/** All that "Suggest a plan" shows of an allocation. */
export interface SuggestionPicture {
  rows: SuggestedRow[];
  /** Today's total, if it is known. */
  spend?: number;
  /** Absent when nothing changes. */
  plan?: PlanPicture;
  /** Empty when the plan survives. */
  shortfall: string;
  isPerPeriod: boolean;
}

export function pictureOfSuggestion(allocation: Allocation, currency?: string): SuggestionPicture {
  const { allotments, plan, spend, notes } = allocation;
  const reasons = allotmentReasons(allocation, currency, "pane");
  return {
    rows: allotments.map(({ advice, room, change }, i) => ({
      channel: advice.judgement.channel.name,
      spend: room.spend,
      change,
      reason: reasons[i],
    })),
    spend,
    plan: plan && pictureOfPlan(plan, currency, false),
    shortfall: shortfallSentence(allocation),
    isPerPeriod: notes.some(({ code }) => code === "planPerPeriod"),
  };
}
