import { POOLED_BENCHMARK } from "../../decisions/pooled-benchmark";
import { confounderPhrase } from "../../reporting/decisions/clauses";
import { FORMATS } from "../../reporting/number-formats";
import { blank, filledIn, firstOf, literal } from "../formulas/compose";
import type { Line } from "../layout/ledger";
import { type Review, type Subject, isComplete } from "../review";
import { sentBenchmark } from "../sheets/data";
import { whenValid } from "./guards";
import { UNBOUNDED } from "./inputs";

const phraseFor = (name: string): string => confounderPhrase({ name, k: 1 });

/** Each channel's benchmark as it is typed now, and the portfolio's, pooled from them. */
export function benchmarkLines(review: Review): Line[] {
  const { channels, portfolio } = review;
  const own = portfolio && sentBenchmark(portfolio, review);

  const count = (label: string): string => `COUNTIF({all.${label}},TRUE)`;
  const pooledBias = "SUMPRODUCT({all.weight},{all.biasInRoi})/{size}";
  const pooledUnbounded = `OR(${count("unbounded")}>0,AND(${count("hasBenchmark")}>0,NOT(ISNUMBER(${pooledBias}))))`;
  /** For the portfolio: the model total's own benchmark while it is the stronger, and otherwise the pooled one. */
  const stronger = (ifOwn: string, ifPooled: string): string => (own ? `IF({usesOwn},${ifOwn},${ifPooled})` : ifPooled);
  const either = (ofChannel: (subject: Subject) => string | boolean, ofPortfolio: string): Line["content"] =>
    whenValid((subject) => (subject.isPortfolio ? ofPortfolio : ofChannel(subject)));
  // A warning stays with the sender's benchmark until both its name and its bias are replaced.
  const whileSent = (flag: string) => (subject: Subject) =>
    sentBenchmark(subject, review)
      ? `AND({hasBenchmark},{${flag}},OR(EXACT({nameInput},{sentName}),{biasInput}={sentBias}))`
      : false;

  return [
    {
      label: "usesOwn",
      title: "Uses the total's own",
      explanation: "The model's total has its own benchmark, at least as strong as the pooled one.",
      content: whenValid(({ isPortfolio }) =>
        isPortfolio && own
          ? `IF(ISNUMBER({sentBias}),IF(${pooledUnbounded},FALSE,{sentBias}>=IFERROR(${pooledBias},0)),TRUE)`
          : undefined,
      ),
    },
    {
      label: "unbounded",
      title: "Too strong to bound",
      explanation: "For a portfolio, any channel's is.",
      content: either(
        () => `LOWER(TRIM({biasInput}))="${UNBOUNDED}"`,
        stronger("NOT(ISNUMBER({sentBias}))", pooledUnbounded),
      ),
    },
    {
      label: "hasBenchmark",
      title: "Has a benchmark",
      content: either(() => "OR(ISNUMBER({biasInput}),{unbounded})", stronger("TRUE", `${count("hasBenchmark")}>0`)),
    },
    {
      label: "bias",
      title: "Benchmark bias",
      explanation: "A fraction of the ROI. A portfolio's adds up its channels' in ROI units, weighted by spend.",
      numberFormat: FORMATS.precise,
      content: whenValid(
        ({ isPortfolio }) =>
          `IF(AND({hasBenchmark},NOT({unbounded})),${isPortfolio ? stronger("{sentBias}", pooledBias) : "{biasInput}"},"")`,
      ),
    },
    {
      label: "biasInRoi",
      title: "Benchmark bias in ROI units",
      numberFormat: FORMATS.precise,
      content: whenValid(() => (portfolio ? "IF(ISNUMBER({bias}),{bias}*{size},0)" : undefined)),
    },
    {
      label: "benchmarked",
      title: "Is benchmarked",
      explanation: "A portfolio is only when every channel is. A sum over some can still overturn it.",
      content: either(
        () => "{hasBenchmark}",
        stronger("TRUE", isComplete(review) ? `${count("hasBenchmark")}=${channels.length}` : "FALSE"),
      ),
    },
    {
      label: "mayNotCarry",
      title: "May not carry over",
      explanation: "As on the Data sheet, until both the name and the bias are replaced.",
      content: either(whileSent("sentMayNotCarry"), stronger("{sentMayNotCarry}", `${count("mayNotCarry")}>0`)),
    },
    {
      label: "weakBenchmark",
      title: "Is an easy test",
      explanation: "Likewise. For a portfolio, every channel's benchmark is.",
      content: either(
        whileSent("sentWeak"),
        stronger("{sentWeak}", `AND({hasBenchmark},${count("weakBenchmark")}=${count("hasBenchmark")})`),
      ),
    },
    {
      label: "confounder",
      title: "In words",
      roomFor: (subject) => confounderPhrase(sentBenchmark(subject, review) ?? { name: POOLED_BENCHMARK, k: 1 }),
      content: whenValid((subject) => {
        const named = firstOf(
          [
            ...(sentBenchmark(subject, review)
              ? [["EXACT({nameInput},{sentName})", "{sentWords}"] as [string, string]]
              : []),
            ['TRIM({nameInput})=""', literal(phraseFor(""))],
          ],
          filledIn(phraseFor(blank("{nameInput}"))),
        );
        const words = subject.isPortfolio ? stronger("{sentWords}", literal(phraseFor(POOLED_BENCHMARK))) : named;
        return `IF({hasBenchmark},${words},"")`;
      }),
    },
  ];
}
