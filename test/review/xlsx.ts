import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

export type Value = number | string | boolean | { error: string };
export type Cells = Map<string, { value: Value; formula?: string }>;

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export function decoded(xml: string): string {
  if (!/[&_]/.test(xml)) return xml;
  return xml
    .replace(/&(#?)(\w+);/g, (_, numeric, name) =>
      numeric ? String.fromCodePoint(Number(`0${name}`)) : ENTITIES[name],
    )
    .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

export function partsOf(file: Uint8Array): Record<string, string> {
  return Object.fromEntries(Object.entries(unzipSync(file)).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

export function sheetNames(workbookXml: string): string[] {
  return [...workbookXml.matchAll(/<sheet name="([^"]*)"/g)].map(([, name]) => decoded(name));
}

/** Every sheet's cells by address, with their stored types, errors and formulas, which xlsx readers tend to hide. */
export function sheetsOf(file: Uint8Array): Record<string, Cells> {
  const parts = partsOf(file);
  const strings = [...parts["xl/sharedStrings.xml"].matchAll(/<si>(.*?)<\/si>/gs)].map(([, item]) =>
    decoded(item.replace(/<[^>]*>/g, "")),
  );
  const read = (xml: string): Cells => {
    const cells: Cells = new Map();
    for (const [, address, attributes, body] of xml.matchAll(/<c r="(\w+)"([^>]*)(?<!\/)>(.*?)<\/c>/gs)) {
      const text = decoded(/<v>(.*?)<\/v>/s.exec(body)?.[1] ?? "");
      const type = /t="(\w+)"/.exec(attributes)?.[1] ?? "n";
      const value = { n: Number(text), s: strings[Number(text)], str: text, b: text === "1", e: { error: text } }[
        type
      ]!;
      const formula = /<f[^>]*>(.*?)<\/f>/s.exec(body)?.[1];
      cells.set(address, { value, formula: formula && decoded(formula) });
    }
    return cells;
  };
  const names = sheetNames(parts["xl/workbook.xml"]);
  return Object.fromEntries(names.map((name, i) => [name, read(parts[`xl/worksheets/sheet${i + 1}.xml`])]));
}

export function addressOf(cells: Cells, value: Value): string {
  const found = [...cells].find(([, cell]) => cell.value === value);
  if (!found) throw new Error(`No cell holds ${String(value)}.`);
  return found[0];
}

export const rowOf = (address: string) => Number(address.replace(/\D/g, ""));
export const columnOf = (address: string) => address.replace(/\d/g, "");

/** The file with cells typed over, as a recipient would, and every other stored value left stale. Null clears a cell. */
export function typedInto(file: Uint8Array, sheet: string, typed: Record<string, Value | null>): Uint8Array {
  const parts = unzipSync(file);
  const path = `xl/worksheets/sheet${sheetNames(strFromU8(parts["xl/workbook.xml"])).indexOf(sheet) + 1}.xml`;
  let xml = strFromU8(parts[path]);
  for (const [address, value] of Object.entries(typed)) {
    const cell = new RegExp(`(<c r="${address}" s="\\d+")[^>]*?(/>|>.*?</c>)`);
    if (!cell.test(xml)) throw new Error(`There is no cell ${address}.`);
    xml = xml.replace(cell, (_, start) => `${start}${cellXml(value)}</c>`);
  }
  return zipSync({ ...parts, [path]: strToU8(xml) }, { level: 0 });
}

/** The file with no chart on any sheet. */
export function withoutCharts(file: Uint8Array): Uint8Array {
  const parts = unzipSync(file);
  for (const [path, bytes] of Object.entries(parts))
    if (path.startsWith("xl/worksheets/")) parts[path] = strToU8(strFromU8(bytes).replace(/<drawing [^>]*>/, ""));
  return zipSync(parts, { level: 0 });
}

function cellXml(value: Value | null): string {
  if (value === null) return ">";
  if (typeof value === "object") return ` t="e"><f>${value.error}</f><v>${value.error}</v>`;
  if (typeof value === "string") return ` t="inlineStr"><is><t xml:space="preserve">${value}</t></is>`;
  return `><v>${Number(value)}</v>`;
}
