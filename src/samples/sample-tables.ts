import { seededRandom } from "../numerics/random";
import type { Grid } from "../reading/cells";
import { SAMPLE_CHANNELS, type SampleChannel, beliefQuantile, rounded, sampleDraws } from "./sample-model";

const CHAINS = 4;
const DRAWS_PER_CHAIN = 250;
const DETAIL_HEADERS = ["Spend", "Benchmark", "Benchmark bias", "Prior mean", "Prior sd"];

function numberedDraws(): number[][] {
  return sampleDraws(CHAINS * DRAWS_PER_CHAIN).map((draws, i) => [
    Math.floor(i / DRAWS_PER_CHAIN),
    i % DRAWS_PER_CHAIN,
    ...draws,
  ]);
}

function detailsOf({ spend, benchmark, prior }: SampleChannel): Grid[number] {
  return [spend, benchmark?.name ?? null, benchmark?.bias ?? null, prior.mean, prior.sd];
}

export function wideDrawsTable(): Grid {
  return [["chain", "draw", ...SAMPLE_CHANNELS.map(({ name }) => name)], ...numberedDraws()];
}

export function longDrawsTable(): Grid {
  const rows = numberedDraws().flatMap(([chain, draw, ...values]) =>
    values.map((value, i) => [chain, draw, SAMPLE_CHANNELS[i].name, value]),
  );
  return [["chain", "draw", "channel", "roi"], ...rows];
}

export function detailsTable(): Grid {
  return [["Channel", ...DETAIL_HEADERS], ...SAMPLE_CHANNELS.map((channel) => [channel.name, ...detailsOf(channel)])];
}

export function summaryTable(): Grid {
  const rows = SAMPLE_CHANNELS.map((channel) => [
    channel.name,
    channel.roi.mean,
    channel.roi.sd,
    ...detailsOf(channel),
  ]);
  return [["Channel", "ROI", "SD", ...DETAIL_HEADERS], ...rows];
}

export function arvizTable(): Grid {
  const rows = SAMPLE_CHANNELS.map(({ name, roi }) => [
    `roi[${name}]`,
    roi.mean,
    roi.sd,
    beliefQuantile(roi, 0.03),
    beliefQuantile(roi, 0.97),
    rounded(roi.sd / 30),
    1,
  ]);
  return [
    [null, "mean", "sd", "hdi_3%", "hdi_97%", "mcse_mean", "r_hat"],
    ...rows,
    ["sigma", 0.08, 0.01, 0.062, 0.099, 0.001, 1],
  ];
}

export function meridianTable(): Grid {
  const metrics = { mean: undefined, median: 0.5, ci_lo: 0.05, ci_hi: 0.95 };
  const rows = SAMPLE_CHANNELS.flatMap(({ name, spend, roi, prior }) =>
    Object.entries(metrics).flatMap(([metric, share]) =>
      Object.entries({ prior, posterior: roi }).map(([distribution, belief]) => {
        const value = share === undefined ? belief.mean : beliefQuantile(belief, share);
        return [name, metric, distribution, spend, value, rounded(value * 0.45)];
      }),
    ),
  );
  return [["channel", "metric", "distribution", "spend", "roi", "mroi"], ...rows];
}

/** Robyn groups its candidates in clusters, and gives each the interval of its cluster. These scale the sample's ROIs. */
const ROBYN_CLUSTERS = [
  [1, 1, 1, 1, 1, 1],
  [1.15, 0.7, 1.5, 0.9, 0.6, 1.1],
  [0.8, 1.3, 0.7, 0.65, 1.2, 0.9],
  [0.95, 1.1, 0.9, 1.25, 0.8, 0.7],
];
/** The first candidates, which are all of the first cluster. */
const ROBYN_IDS = ["1_104_3", "2_87_6", "4_152_1"];

export function robynTable(candidates: number = ROBYN_IDS.length): Grid {
  const random = seededRandom(11);
  const rows = Array.from({ length: candidates }, (_, i) => i).flatMap((i) => {
    const scales = ROBYN_CLUSTERS[Math.floor(i / ROBYN_IDS.length) % ROBYN_CLUSTERS.length];
    const model = ROBYN_IDS.at(i) ?? `${1 + (i % 5)}_${160 + 3 * i}_${1 + (i % 7)}`;
    return [
      ["(Intercept)", 41_200, "NA", model, "NA", "NA", "NA", "NA"],
      ...SAMPLE_CHANNELS.map(({ name, spend, roi: { mean, sd } }, channel) => {
        const roi = { mean: mean * scales[channel], sd: sd * scales[channel] };
        const total = beliefQuantile(roi, 0.25 + random.uniform() / 2);
        const limits = [0.025, 0.975].map((share) => beliefQuantile(roi, share));
        return [name, Math.round((total * spend) / 104), spend, model, rounded(total * 0.9), total, ...limits];
      }),
    ];
  });
  return [["rn", "coef", "total_spend", "solID", "roi_mean", "roi_total", "ci_low", "ci_up"], ...rows];
}
