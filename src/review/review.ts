import { type Assessed, type Judgement, type Standard, isAssessed, judgeStudy, judgementsOf } from "../decisions/judge";
import { type PortfolioMethod, portfolioOf } from "../decisions/portfolio";
import type { Channel, Study } from "../study/study";
import { isRefused } from "../refusal";

/** A channel or the portfolio: one row of the Summary, and one column of the Data and the Workings. */
export interface Subject {
  index: number;
  name: string;
  spend?: number;
  /** Leeway's own result at the sender's inputs. */
  judgement: Judgement;
  /** Absent when no input of the recipient's could make it assessable. */
  channel?: Channel;
  isPortfolio: boolean;
  method?: PortfolioMethod;
}

export interface UsableSubject extends Subject {
  channel: Channel;
}

/** Everything that goes into one workbook. */
export interface Review {
  study: Study;
  standard: Standard;
  source: string;
  date: string;
  /** False for values only. */
  live: boolean;
  channels: Subject[];
  portfolio?: Subject;
  /** The channels, then the portfolio. */
  subjects: Subject[];
  hasSpend: boolean;
}

export function reviewOf(sent: Pick<Review, "study" | "standard" | "source" | "date" | "live">): Review {
  const { study, standard, live } = sent;
  const portfolio = portfolioOf(study);
  const given = portfolio ? [...study.channels, portfolio] : study.channels;
  const subjects = judgementsOf(judgeStudy(study, standard)).map((judgement, index): Subject => {
    const channel = given[index];
    // Draws whose mean is not positive are refused only while they clear break-even, and the recipient can change that.
    const isUsable = !isRefused(channel) && (isAssessed(judgement) || (live && channel.posterior.estimate <= 0));
    const isPortfolio = channel === portfolio;
    const method = isPortfolio && !isRefused(portfolio) ? portfolio.method : undefined;
    const { name, spend } = channel;
    return { index, name, spend, judgement, channel: isUsable ? channel : undefined, isPortfolio, method };
  });
  const channels = subjects.filter((subject) => !subject.isPortfolio);
  return {
    ...sent,
    subjects,
    channels,
    portfolio: subjects.find((subject) => subject.isPortfolio),
    hasSpend: channels.some(({ spend }) => spend !== undefined),
  };
}

export function isUsable(subject: Subject): subject is UsableSubject {
  return subject.channel !== undefined;
}

/** Restricts a line's content to the subjects that can be assessed. */
export function ifUsable<T>(content: (subject: UsableSubject) => T): (subject: Subject) => T | undefined {
  return (subject) => (isUsable(subject) ? content(subject) : undefined);
}

export function assessedOf({ judgement }: Subject): Assessed | undefined {
  return isAssessed(judgement) ? judgement : undefined;
}

/** Whether its ROI is worked out from the channels' in the workbook, rather than given. */
export function isSummed({ method }: Subject): boolean {
  return method !== undefined && method !== "model";
}

/** Whether every channel has a usable ROI and a spend, as a weighted sum over them needs. */
export function isComplete({ channels }: Review): boolean {
  return channels.every((subject) => isUsable(subject) && subject.spend !== undefined);
}
