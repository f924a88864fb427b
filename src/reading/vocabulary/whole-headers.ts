/** Headers that are known only whole, by their letters alone. Within a list, an earlier one is preferred. */
const WHOLE_HEADERS = {
  name:
    "channel channels channelname mediachannel marketingchannel paidchannel kanal mediakanal canal canale kanaal rn " +
    "media medium tactic name term variable parameter param",
  /** It names the channels when nothing better does. */
  label: "platform campaign source lineitem line item publisher vehicle",
  chain: "chain chains kette",
  drawNumber: "draw draws iteration iter sample",
  divergent: "divergent diverging divergence divergences diverged isdivergent",
  rHat: "rhat psrf splitrhat rhatsplit maxrhat rhatmax rhatrank rankrhat gelmanrubin potentialscalereductionfactor",
  effectiveSize:
    "ess essbulk bulkess esstail tailess essmean essmin miness neff neffective effectiven effectivesize " +
    "effectivesamplesize effsamp effsample",
  index: "index lp energy treedepth stepsize nsteps acceptancerate",
  metric: "metric statistic stat measure kennzahl",
  distribution: "distribution",
  level: "level cilevel confidencelevel conflevel intervallevel credibilitylevel width hdiprob",
  slice:
    "solid modelid model modell modele modelo cluster scenario version run trial date week time period month quarter " +
    "quartal year day ds geo region market dma state country",
  significance:
    "t z p tstat tstatistic tvalue tratio zvalue zscore pvalue pval pt pz prt prz sig signif tstatistik pwert",
  benchmark: "benchmark benchmarkname confounder",
  benchmarkBias: "benchmarkbias confounderbias confoundingbias hiddenbias maxbias biasbound overstatement",
  bias: "bias",
  biasInRoi: "biasroi",
  k: "k",
  weak: "weak",
  rowShift: "rowshift",
  shiftRows: "shiftrows",
  rowsDropped: "rowsdropped",
  doubt: "doubt",
  roiCounts: "roicounts",
  notes: "notes",
  df: "df dof residualdf dfresid degreesoffreedom",
  olsSe: "olsse",
  ignore: "mcse mcsemean mcsesd mcsemedian semean bootse bootci esssd rvtobreakeven ktobreakeven adjustedroi",
};

export interface WholeHeader {
  name: keyof typeof WHOLE_HEADERS;
  rank: number;
}

const BY_KEY = new Map(
  Object.entries(WHOLE_HEADERS).flatMap(([name, keys]) =>
    keys.split(" ").map((key, rank) => [key, { name, rank } as WholeHeader] as const),
  ),
);

export function wholeHeader(key: string): WholeHeader | undefined {
  return BY_KEY.get(key);
}
