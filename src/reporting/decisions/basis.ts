import { formatNumber, formatPercent } from "../../format";
import { isRefused } from "../../refusal";
import type { Channel, Provenance, Study } from "../../study/study";

/** One thing that the verdicts rest on. */
export interface BasisItem {
  label: "Model" | "Period" | "Currency" | "Margin";
  value: string;
}

const NOT_STATED = "not stated";

/** What the tables say of themselves, unless the user has said otherwise. */
export function provenanceOf(study: Study, stated: Provenance = {}): Provenance {
  const given = Object.entries(stated).filter(([, text]) => text?.trim());
  return { ...study.provenance, ...Object.fromEntries(given.map(([key, text]) => [key, text.trim()])) };
}

/** The model, period, currency and margin. The margin is the one that the verdicts used, so nobody can state another. */
export function basisOf(study: Study, stated?: Provenance): BasisItem[] {
  const { tool, model, period, currency } = provenanceOf(study, stated);
  const namesTool = tool && !model?.toLowerCase().includes(tool.toLowerCase());
  return [
    { label: "Model", value: [namesTool && tool, model].filter(Boolean).join(", ") || NOT_STATED },
    { label: "Period", value: period ?? NOT_STATED },
    { label: "Currency", value: currency ?? NOT_STATED },
    { label: "Margin", value: marginOf(study.channels.flatMap((channel) => (isRefused(channel) ? [] : channel))) },
  ];
}

function marginOf(channels: Channel[]): string {
  if (channels.length === 0) return NOT_STATED;
  if (channels.every(({ target }) => target !== undefined)) return "none; costs are set against a target cost";
  if (channels.every(({ isOnRevenue }) => isOnRevenue)) return "none given, so returns are before costs of goods";
  if (channels.some(({ isOnRevenue }) => isOnRevenue))
    return "given for some channels; the rest are before costs of goods";
  const margins = channels.flatMap(({ margin }) => margin ?? []);
  if (margins.length === channels.length) return rangeOf(margins, formatPercent);
  const breakEvens = channels.map(({ breakEven }) => breakEven);
  if (breakEvens.every((breakEven) => breakEven === 0)) return "none; any effect at all counts as paying";
  return `set as a break-even return of ${rangeOf(breakEvens, formatNumber)}`;
}

function rangeOf(values: number[], format: (value: number) => string): string {
  const [least, most] = [Math.min, Math.max].map((pick) => format(values.reduce((a, b) => pick(a, b))));
  return least === most ? least : `${least} to ${most}, by channel`;
}
