import { WINDOW } from "../../numerics/smoothed-tail";
import { onlyIf } from "../formulas/compose";
import { NOT_FOUND } from "./figures";

/** A search has finished once it moves less than this. */
const SETTLED = 1e-8;
/** The walk on spread multiplies sigma by at most √2 at a time. */
const LONGEST_STEP = "LN(2)/2";
/**
 * Over such a step, a draw that starts z sigmas from break-even bends the probability by at most
 * CURVATURE * |z| * exp(-z²/8), because |1 - t²| * phi(t) <= CURVATURE * exp(-t²/4) for every t.
 */
export const CURVATURE = 0.46;

/**
 * A tipping point found row by row. In a column's expressions, `[name]` is this row's cell in the column of that name,
 * and `[name above]` the one above it. In `result`, it is the whole column. A finished search leaves its rows empty.
 */
export interface Search {
  title: string;
  rows: number;
  /** Cells that the search starts from. */
  setUp: { label: string; title: string; expression: string }[];
  /** The first column holds the value that is tried. */
  columns: { name: string; title: string; first?: string; expression: string }[];
  result: { label: string; expression: string };
}

const goOn = (moved: string, expression: string): string =>
  onlyIf(`ISNUMBER(${moved})`, onlyIf(`${moved}>=${SETTLED}`, expression));
const ifSettled = (moves: string, expression: string): string =>
  `IFERROR(IF(MIN(${moves})<${SETTLED},${expression},"${NOT_FOUND}"),"${NOT_FOUND}")`;

const shifted = "(({values}-({breakEven}+[tried]*{size}))/(HeldSpread*{size}))";
const newton = "[tried]-[margin]/[slope]";

/** The probability only falls with direction, so Newton's method inside a shrinking bracket finds the one crossing. */
export const DIRECTION_SEARCH: Search = {
  title: "On direction",
  rows: 40,
  setUp: [
    {
      label: "mayFail",
      title: "Most draws that may clear break-even when it tips",
      expression: "ROUND({count}*Confidence,0)-IF(ROUND({count}*Confidence,0)/{count}>Confidence,1,0)",
    },
    {
      label: "unblurred",
      title: "Tipping point with no held spread",
      expression: "(SMALL({values},{count}-{mayFail})-{breakEven})/{size}",
    },
    {
      label: "heldMargin",
      title: "Margin under the held spread alone",
      expression:
        "IF(HeldSpread=0,{probability},SUMPRODUCT(NORMSDIST(({values}-{breakEven})/(HeldSpread*{size})))/{count})-Confidence",
    },
  ],
  columns: [
    {
      name: "tried",
      title: "Direction tried",
      first: onlyIf("AND(HeldSpread>0,{heldMargin}>0)", "{unblurred}"),
      expression: goOn("[moved above]", "[next above]"),
    },
    {
      name: "margin",
      title: "Probability less confidence",
      expression: `SUMPRODUCT(NORMSDIST(${shifted}))/{count}-Confidence`,
    },
    {
      name: "slope",
      title: "Its slope",
      expression: `-SUMPRODUCT(EXP(-0.5*${shifted}^2))/(SQRT(2*PI())*HeldSpread*{count})`,
    },
    {
      name: "low",
      title: "Known to be above",
      first: "IF([margin]>0,[tried],0)",
      expression: "IF([margin]>0,[tried],[low above])",
    },
    {
      name: "high",
      title: "Known to be at most",
      first: `IF([margin]>0,[tried]+${WINDOW + 1}*HeldSpread,[tried])`,
      expression: "IF([margin]>0,[high above],[tried])",
    },
    {
      name: "next",
      title: "Next to try",
      expression: `IF(ABS([margin])<ABS([slope])*([high]-[low])/2,${newton},([low]+[high])/2)`,
    },
    { name: "moved", title: "Distance moved", expression: "ABS([next]-[tried])" },
  ],
  result: {
    label: "foundDirection",
    expression: `IF(HeldSpread=0,{unblurred},IF({heldMargin}<=0,0,${ifSettled("[moved]", "INDEX([next],COUNT([next]))")}))`,
  },
};

const gaps = "({values}-{breakEven})";
const bell = (width: number): string => `EXP(-${1 / width}*(${gaps}/[tried])^2)`;
const root = "SQRT([slope]^2+2*[curvature]*[margin])";

/** The probability can dip and recover as spread grows, so this walks up by steps that cannot pass a crossing. */
export const SPREAD_SEARCH: Search = {
  title: "On spread",
  rows: 80,
  setUp: [
    {
      label: "below",
      title: "Draws at or below break-even",
      expression: "ROUND({count}*(1-{probability}),0)",
    },
    {
      label: "affordable",
      title: "Draws that can lose half their weight",
      expression: "MAX(0,INT(ROUND(2*{count}*({probability}-Confidence),6))-2)",
    },
  ],
  columns: [
    {
      name: "tried",
      title: "Spread tried, in ROI units",
      first: `(SMALL({values},{below}+{affordable}+1)-{breakEven})/${WINDOW + 1}`,
      expression: goOn("[step above]", "[tried above]*EXP([step above])"),
    },
    {
      name: "margin",
      title: "Probability less confidence",
      expression: `SUMPRODUCT(NORMSDIST(${gaps}/[tried]))/{count}-Confidence`,
    },
    {
      name: "slope",
      title: "Its slope in ln(spread)",
      expression: `-SUMPRODUCT(${gaps}*${bell(2)})/(SQRT(2*PI())*[tried]*{count})`,
    },
    {
      name: "curvature",
      title: "Most it can curve",
      expression: `${CURVATURE}*SUMPRODUCT(ABS${gaps}*${bell(8)})/([tried]*{count})`,
    },
    {
      name: "step",
      title: "Safe step in ln(spread)",
      // Two forms of one quadratic's root; each avoids cancellation on its side.
      expression: `IF([margin]<=0,0,MIN(${LONGEST_STEP},IFERROR(IF([slope]>0,([slope]+${root})/[curvature],2*[margin]/(${root}-[slope])),1)))`,
    },
  ],
  result: { label: "foundSpread", expression: ifSettled("[step]", "MAX([tried])/{size}") },
};
