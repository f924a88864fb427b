import { TIPPING_KINDS } from "../../bias/tipping-point";
import { VERDICT_OTHERWISE } from "../../decisions/verdict";
import { shortenInside } from "../../format";
import { FORMATS } from "../../reporting/number-formats";
import { firstOf, formula, literal, onlyIf } from "../formulas/compose";
import type { Line } from "../layout/ledger";
import { type Review, isUsable } from "../review";
import { always, whenAssessed } from "./guards";
import { UNBOUNDED } from "./inputs";

const LONGEST_LABEL = 42;
export const CURVE_STEPS = 20;

/** A sum over only some channels is shown only when it overturns; otherwise it would look like a check passed. */
export const SHOWS_BENCHMARK = 'OR({benchmarked},{verdict}="overturned")';

/** What the Summary's chart draws. A bar that is missing for a bad reason says why in its label. */
export function chartLines(): Line[] {
  const label = (name: string, remark: string): string => `${shortenInside(name, LONGEST_LABEL)} (${remark})`;
  const benchmarkLength = "IF({unbounded},1.2*MAX(0.25,{every.tippingBar},{every.bias}),{bias})";
  const remarked = (remark: string): string => `{shortName}&" ("&${remark}&")"`;
  return [
    { label: "shortName", title: "Short name", content: ({ name }) => shortenInside(name, LONGEST_LABEL) },
    {
      label: "barLabel",
      title: "Label",
      roomFor: ({ name }) => label(name, "not assessable"),
      content: (subject) =>
        formula(
          isUsable(subject)
            ? firstOf(
                [
                  ["NOT({assessed})", remarked("{verdict}")],
                  ["{unsupported}", remarked("{verdict}")],
                  ["{unbounded}", `{shortName}&" (${UNBOUNDED})"`],
                ],
                "{shortName}",
              )
            : remarked("{verdict}"),
        ),
    },
    {
      label: "tippingBar",
      title: "Tipping point",
      numberFormat: FORMATS.bias,
      content: (subject) => (isUsable(subject) ? formula(onlyIf("{assessed}", "{direction}")) : ""),
    },
    {
      label: "benchmarkBar",
      title: "Benchmark bias",
      numberFormat: FORMATS.bias,
      explanation: "An unbounded one is drawn longer than every other bar.",
      content: (subject) => whenAssessed(() => onlyIf(SHOWS_BENCHMARK, benchmarkLength))(subject) ?? "",
    },
  ];
}

/** Where each channel's curves are drawn. */
export function curveLines(): Line[] {
  const furthest = "MAX(0.3,1.25*{direction},1.25*IF(ISNUMBER({spread}),{spread},0),1.1*IF(ISNUMBER({bias}),{bias},0))";
  return [
    {
      label: "curveStep",
      title: "Step between points",
      explanation: "A whole percent that takes the curves past the tipping points and the benchmark.",
      numberFormat: FORMATS.share,
      content: whenAssessed(() => `(INT(ROUND(100*${furthest}/${CURVE_STEPS},6))+1)/100`),
    },
    ...TIPPING_KINDS.map((kind) => ({
      label: `${kind}Step`,
      title: `Point nearest the tip on ${kind}`,
      content: whenAssessed(() => `IF(ISNUMBER({${kind}}),IF({${kind}}>0,MAX(1,ROUND({${kind}}/{curveStep},0)),0),0)`),
    })),
  ];
}

/** Which channels a lift test could settle, and in what order. */
export function liftTestLines({ hasSpend }: Review): Line[] {
  return [
    {
      label: "isOpen",
      title: "A test could settle it",
      explanation: `It is neither ${VERDICT_OTHERWISE} nor confidently below break-even.`,
      content: always(({ isPortfolio }) =>
        isPortfolio
          ? undefined
          : `IF({assessed},AND({verdict}<>${literal(VERDICT_OTHERWISE)},1-{probability}<=Confidence),FALSE)`,
      ),
    },
    {
      label: "stake",
      title: "Ranked by",
      explanation: hasSpend ? "Its spend." : "How close its probability is to an even chance.",
      numberFormat: hasSpend ? FORMATS.money : FORMATS.precise,
      content: ({ isPortfolio, channel, spend }) => {
        if (isPortfolio) return undefined;
        const stake = !hasSpend ? "MIN({probability},1-{probability})" : spend === undefined ? "0" : "{spend}";
        return channel ? formula(`IF({isOpen},${stake},-1)`) : -1;
      },
    },
    {
      label: "rank",
      title: "Rank",
      explanation: "Of equals, the earlier channel comes first.",
      content: ({ isPortfolio, index }) => {
        const earlier = index === 0 ? "" : "+SUMPRODUCT(--({earlier.stake}={stake}))";
        return isPortfolio
          ? undefined
          : formula(onlyIf("{stake}>=0", `1+SUMPRODUCT(--({all.stake}>{stake}))${earlier}`));
      },
    },
  ];
}
