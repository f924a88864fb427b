import { ENOUGH_DRAWS } from "../../bias/draws";
import { VERDICT_OTHERWISE } from "../../decisions/verdict";
import { formatCount } from "../../format";
import { FORMATS } from "../../reporting/number-formats";
import { firstOf, formula, literal, onlyIf } from "../formulas/compose";
import { type Content, Sheet } from "../layout/sheet";
import { FIGURE, HEADER, RULED, TEXT, TITLE, VERDICT_TINTS } from "../layout/styles";
import { type Review, type Subject, ifUsable, isUsable } from "../review";
import { NOT_ASSESSABLE } from "../workings/findings";
import { DASH } from "./summary-table";

const ASK = "ask";

interface Request {
  name: string;
  why: string;
  isMissing: (subject: Subject) => boolean | undefined;
}

const REQUESTS: Request[] = [
  {
    name: "Usable figures",
    why: "Figures that Leeway can read. The Summary says what is wrong with those that came.",
    isMissing: (subject) => !isUsable(subject),
  },
  {
    name: "Draws",
    why: `The posterior draws of the ROI, at least ${formatCount(ENOUGH_DRAWS)}. The tipping point depends on the lower tail, which a summary or a few draws can only suggest.`,
    isMissing: ifUsable(({ channel: { posterior, prior } }) =>
      // A least-squares estimate has no prior, and no draws to give.
      posterior.kind === "draws" ? posterior.sorted.length < ENOUGH_DRAWS : prior !== "none",
    ),
  },
  {
    name: "The prior",
    why: "The prior on the ROI, as draws or as a mean and sd. Without it nobody can tell whether the result comes from the data or from an assumption.",
    isMissing: ifUsable(({ channel: { prior } }) => prior !== "none" && !prior?.distribution),
  },
  {
    name: "Interval's level",
    why: "The level of the reported interval, which was assumed. The same limits mean much more uncertainty at 80% than at 95%.",
    isMissing: ifUsable(({ channel }) => channel.levelAssumed),
  },
  {
    name: "A benchmark",
    why: "The bias that a confounder as strong as a measured one, such as price, would cause, or the weekly table from which to work it out. It gives the tipping point something to be compared with.",
    isMissing: ifUsable(({ channel: { benchmark } }) => !benchmark || benchmark.weak || benchmark.mayNotCarry),
  },
];

/** What to ask the modeller for, and where an experiment would do the most. */
export function requestsSheet(review: Review): Sheet {
  const sheet = new Sheet("Requests", [290, ...REQUESTS.map(() => 108)]);
  sheet.paragraph("What to ask for next", TITLE);
  addRequests(sheet, review);
  addLiftTests(sheet, review);
  return sheet;
}

function addRequests(sheet: Sheet, review: Review): void {
  const { channels } = review;
  const needed = REQUESTS.filter(({ isMissing }) => channels.some((subject) => isMissing(subject)));
  sheet.heading("From whoever built the model");
  if (needed.length === 0) {
    sheet.paragraph("Nothing that this analysis uses was missing from what the sender had.", TEXT);
    return;
  }
  sheet.paragraph("These were missing from what the sender had.", TEXT);
  for (const { name, why } of needed) {
    const row = sheet.nextRow;
    sheet.put(row, 0, name, { style: { ...RULED, bold: true } });
    sheet.put(row, 1, why, { style: RULED, columnCount: REQUESTS.length });
  }
  sheet.gap(12);
  const top = sheet.nextRow;
  sheet.put(top, 0, "Channel", { style: HEADER });
  needed.forEach(({ name }, i) => sheet.put(top, 1 + i, name, { style: { ...HEADER, align: "center" } }));
  for (const subject of channels.filter((one) => needed.some(({ isMissing }) => isMissing(one)))) {
    const row = sheet.nextRow;
    sheet.put(row, 0, subject.name, { style: RULED });
    needed.forEach(({ isMissing }, i) =>
      sheet.put(row, 1 + i, isMissing(subject) ? ASK : undefined, { style: { ...RULED, align: "center" } }),
    );
  }
}

function addLiftTests(sheet: Sheet, { channels, hasSpend }: Review): void {
  sheet.heading(
    hasSpend ? "Lift tests that would settle the most spend" : "Lift tests that would settle the most doubt",
  );
  sheet.paragraph(
    `A lift test measures a channel's effect by experiment, free of the model's confounding. Listed are the channels that are neither ${VERDICT_OTHERWISE} nor confidently below break-even, ${hasSpend ? "the largest spend first" : "the closest to an even chance first"}.`,
    TEXT,
  );
  const caution = firstOf(
    [
      [
        `{count.${NOT_ASSESSABLE}}>0`,
        literal("Channels that cannot be assessed are not ranked, and may need a test as much as any."),
      ],
      ["COUNT({all.rank})=0", literal("No channel is in that position at these inputs.")],
    ],
    '""',
  );
  sheet.paragraph(formula(caution), { bold: true });

  const top = sheet.nextRow;
  const columns: { header: string; label: string; numberFormat?: string }[] = [
    { header: "Verdict", label: "verdict" },
    ...(hasSpend ? [{ header: "Spend", label: "spend", numberFormat: FORMATS.money }] : []),
    { header: "Probability", label: "probability", numberFormat: FORMATS.probability },
    { header: "Tips on direction", label: "direction", numberFormat: FORMATS.bias },
  ];
  const usable = channels.filter(isUsable);
  if (usable.length === 0) return;
  sheet.put(top, 0, "Channel", { style: HEADER });
  columns.forEach(({ header }, i) =>
    sheet.put(top, 1 + i, header, { style: { ...HEADER, align: i === 0 ? "center" : "right" } }),
  );
  usable.forEach((_, i) => {
    const [rank, row] = [i + 1, top + 1 + i];
    const at = (label: string): string => `INDEX({all.${label}},MATCH(${rank},{all.rank},0))`;
    const ranked = (expression: string): Content => formula(onlyIf(`COUNT({all.rank})>=${rank}`, expression));
    sheet.put(row, 0, ranked(`"${rank}. "&${at("shortName")}`));
    columns.forEach(({ label, numberFormat }, column) => {
      const content = ranked(numberFormat ? `IF(ISNUMBER(${at(label)}),${at(label)},"${DASH}")` : at(label));
      sheet.put(row, 1 + column, content, { style: { align: numberFormat ? FIGURE.align : "center", numberFormat } });
    });
  });
  sheet.highlights.push({ area: sheet.area(top + 1, 1, usable.length), tints: VERDICT_TINTS });
}
