import { ENOUGH_DRAWS } from "../../bias/draws";
import { type Advice, byWorthOfTest } from "../../decisions/actions";
import { type Assessed, type Judgement, isAssessed } from "../../decisions/judge";
import { isAtLeast, isPass } from "../../decisions/verdict";
import { formatCount } from "../../format";
import { LEAST_WORTH } from "./actions";

/** Something that is missing, and that someone can supply. */
export interface ReviewRequest {
  what: string;
  why: string;
  channels: string[];
}

export interface RequestContext {
  /** The tool that made the model, if that is known. */
  tool?: string;
  /** False when the sender has the spend, and left it out. */
  wantsSpend: boolean;
  wantsActions: boolean;
}

/** Better figures from the model cannot change a verdict that a test has settled. */
function restsOnModel({ checkedAgainst }: Assessed): boolean {
  return checkedAgainst !== "experiment";
}

/** Nothing but a test can raise a channel that is unsupported or overturned. */
function couldBeLowered(judgement: Assessed): boolean {
  return restsOnModel(judgement) && isAtLeast(judgement.verdict, "prior-driven");
}

/** What to ask for, the most useful first. It never asks a tool for what that tool does not have. */
export function requestsFor(
  judgements: Judgement[],
  { tool, wantsSpend, wantsActions }: RequestContext,
): ReviewRequest[] {
  const assessed = judgements.filter(isAssessed);
  const isRobyn = /robyn/i.test(tool ?? "");
  // Robyn and least squares are not Bayesian, so they have neither draws nor a prior.
  const isBayesian = ({ channel }: Assessed): boolean => !isRobyn && channel.prior !== "none";
  const ask = (what: string, why: string, lacks: (judgement: Assessed) => unknown): ReviewRequest => ({
    what,
    why,
    channels: assessed.filter(lacks).map(({ channel }) => channel.name),
  });
  const requests = [
    {
      what: "Figures that can be used",
      why: "There is no verdict without them. The reason says what to correct.",
      channels: judgements.filter((each) => !isAssessed(each)).map(({ channel }) => channel.name),
    },
    ask(
      "The profit margin",
      "Without it, a channel is said to pay once its revenue covers its spend, before the cost of the goods sold. Finance has this figure.",
      ({ findings }) => findings.onRevenue,
    ),
    ask(
      "The spend",
      "It shows how much money each verdict is about, and what a test is worth.",
      ({ channel }) => wantsSpend && channel.spend === undefined,
    ),
    ask(
      "The weekly data",
      "The table of sales, spend and factors such as price that the model was built on. It shows how large an error a hidden factor could cause.",
      (each) => couldBeLowered(each) && !each.findings.checked && !each.findings.benchmarked,
    ),
    ask(
      "A more telling factor",
      "The factor that it was checked against says too little about it. Ask what else drove both its budget and sales, such as promotions, week by week.",
      (each) => couldBeLowered(each) && !each.findings.checked && each.findings.benchmarked,
    ),
    ask(
      "The modeller's starting assumption",
      'Modellers call it the "prior" on the ROI. Without it, nobody can tell whether a return comes from the data or was assumed.',
      (each) => couldBeLowered(each) && isBayesian(each) && !each.channel.prior,
    ),
    ask(
      "The return on extra spend",
      `Modellers call it the "marginal ROI"${isRobyn ? ", and Robyn's budget allocator reports it" : ""}. Returns fall as spend grows, so no channel can be raised without it or a test.`,
      ({ verdict, afterTests }) => wantsActions && isAtLeast(verdict, "resilient") && !afterTests.marginal,
    ),
    ask(
      "How sure the reported range is",
      "The table did not say whether its range is an 80%, 90% or 95% one, so that was assumed.",
      (each) => restsOnModel(each) && each.channel.levelAssumed,
    ),
    ask(
      "The model's full results",
      `Modellers call them "posterior draws" of the ROI; ask for at least ${formatCount(ENOUGH_DRAWS)}, if the model has them. They show how low the return could be, which a summary only suggests.`,
      (each) => {
        const { posterior } = each.channel;
        const hasEnough = posterior.kind === "draws" && posterior.sorted.length >= ENOUGH_DRAWS;
        return restsOnModel(each) && !each.findings.loses && isBayesian(each) && !hasEnough;
      },
    ),
  ];
  return requests.filter(({ channels }) => channels.length > 0);
}

/** The tests that could change a decision, the most valuable first. Without spend they are in the model's order. */
export function testsToRun(advice: Advice[]): Advice[] {
  return byWorthOfTest(advice).filter(({ judgement, action, test }) => {
    if (!isAssessed(judgement)) return false;
    if (action === "test") return true;
    if (test?.worth !== undefined) return test.worth > LEAST_WORTH * (judgement.channel.spend ?? 0);
    return action === "keep" && !isPass(judgement.verdict, judgement.checkedAgainst);
  });
}
