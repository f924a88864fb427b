import { quote } from "../../format";
import { keyOf } from "../cells";
import { meaningOf } from "./header-words";
import { type ColumnRole, type Role, isInRegression } from "./roles";

/** One line for each role, for someone choosing among them. */
export const ROLE_MEANINGS: Record<Role, string> = {
  outcome: "What the media should move, such as revenue.",
  channel: "A medium's spend or activity. It gets an ROI.",
  confounder: "Drives both spend and the outcome, as price may. It is controlled for, and becomes a benchmark.",
  control: "Explains some of the outcome. It is controlled for, but is no benchmark.",
  date: "Puts the rows in order, and adds a trend and a yearly cycle.",
  market: "The region of each row. Each gets its own baseline and its own carryover.",
  mediator:
    "Spend works through it, as with site visits. It is left out, and is no benchmark: its link with spend is the effect itself, not a bias.",
  collider:
    "Spend and the outcome both move it, as with profit. It is left out, and is no benchmark: controlling for it creates a bias.",
  ignore: "Not used.",
};

/** A warning for each channel that is in the regression twice: once as spend, and once as impressions or clicks. */
export function doubleCountWarnings(roles: ColumnRole[]): string[] {
  const included = roles.filter(isInRegression).map((listing) => ({ ...listing, ...meaningOf(listing.column) }));
  return included.flatMap((activity) => {
    const spend = included.find(
      (other) =>
        other !== activity &&
        ((activity.spend !== undefined && keyOf(activity.spend) === keyOf(other.column)) ||
          (activity.isExposure && (other.isSpend || other.isMedium) && other.subject === activity.subject)),
    );
    return spend
      ? [
          `${quote(activity.column)} and ${quote(spend.column)} measure the same channel, so they split its effect and neither ROI is right. Ignore one of them.`,
        ]
      : [];
  });
}
