import { tokensOf } from "./formula-text";

/** Each of Leeway's functions' id, by its name. Both have the prefix. */
export type FunctionIds = Map<string, string>;

/** Excel marks the functions that came after 2007: these, and all with a dot but `OLD_WITH_DOT`. */
const NEWER = new Set(
  `ACOT ACOTH AGGREGATE ARABIC ARRAYTOTEXT BASE BITAND BITLSHIFT BITOR BITRSHIFT BITXOR BYCOL BYROW CHOOSECOLS CHOOSEROWS
  COMBINA CONCAT COT COTH CSC CSCH DAYS DECIMAL DROP ENCODEURL EXPAND FILTER FILTERXML FORMULATEXT GAMMA GAUSS GROUPBY
  HSTACK IFNA IFS IMAGE IMCOSH IMCOT IMCSC IMCSCH IMSEC IMSECH IMSINH IMTAN ISFORMULA ISOMITTED ISOWEEKNUM LAMBDA LET
  MAKEARRAY MAP MAXIFS MINIFS MUNIT NUMBERVALUE PDURATION PERCENTOF PERMUTATIONA PHI PIVOTBY RANDARRAY REDUCE
  REGEXEXTRACT REGEXREPLACE REGEXTEST RRI SCAN SEC SECH SEQUENCE SHEET SHEETS SORT SORTBY SWITCH TAKE TEXTAFTER TEXTBEFORE
  TEXTJOIN TEXTSPLIT TOCOL TOROW TRIMRANGE UNICHAR UNICODE UNIQUE VALUETOTEXT VSTACK WEBSERVICE WRAPCOLS WRAPROWS XLOOKUP
  XMATCH XOR`.split(/\s+/),
);
const OLD_WITH_DOT = ["ECMA.CEILING", "ERROR.TYPE", "ISO.CEILING", "NETWORKDAYS.INTL", "REGISTER.ID", "WORKDAY.INTL"];
const WORKSHEET_ONLY = ["FILTER", "SORT"];

interface Bracket {
  opener: string;
  commas: number;
  /** The names that a LET or a LAMBDA has declared so far. */
  variables: string[];
}

/** A formula as Excel keeps it in a file. Without these marks it shows #NAME?, or offers to repair the file. */
export function asStored(typed: string, ids: FunctionIds): string {
  const tokens = tokensOf(typed);
  const open: Bracket[] = [];
  const marked = tokens.map((token, i) => {
    const word = token.replace(/\($/, "").toUpperCase();
    const inner = open.at(-1);
    const isWholeArgument = (): boolean => tokens.slice(i + 1).find((next) => next.trim()) === ",";
    const declares = inner?.opener === "LAMBDA" || (inner?.opener === "LET" && inner.commas % 2 === 0);
    if (declares && /^[\p{L}_]/u.test(token) && !token.endsWith("(") && isWholeArgument()) inner.variables.push(word);
    const isVariable = open.some(({ variables }) => variables.includes(word));

    if (token.endsWith("(") || token === "{") open.push({ opener: word, commas: 0, variables: [] });
    else if (token === ")" || token === "}") open.pop();
    else if (token === "," && inner) inner.commas++;

    const call = token.endsWith("(") ? storedName(word, ids) : undefined;
    return call ? `${call}(` : isVariable ? `_xlpm.${token}` : token;
  });
  return marked.join("");
}

/** A formula from a file as it is typed, with or without Excel's marks. */
export function asTyped(stored: string, ids: FunctionIds): string {
  const names = new Map(
    [...ids].flatMap(([name, id]) => [name, id].map((key) => [`${addInName(key)}(`.toUpperCase(), name])),
  );
  return tokensOf(stored)
    .map((token) => {
      const name = names.get(token.toUpperCase());
      return name ? `${name}(` : token.replace(/^(_xl(fn|ws|pm)\.)+/i, "");
    })
    .join("");
}

/** Undefined for a function that is stored as it is typed. */
function storedName(name: string, ids: FunctionIds): string | undefined {
  const id = ids.get(name);
  if (id) return addInName(id);
  const isNewer = NEWER.has(name) || (name.includes(".") && !OLD_WITH_DOT.includes(name));
  return isNewer ? `_xlfn.${WORKSHEET_ONLY.includes(name) ? "_xlws." : ""}${name}` : undefined;
}

function addInName(id: string): string {
  return `_xldudf_${id.replaceAll(".", "_")}`;
}
