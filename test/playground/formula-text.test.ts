import { faultIn, referencesIn, renamed } from "../../playground/formulas/formula-text";

const VOCABULARY = {
  sheets: ["Draws", "Q3's (new); a", "Worked example", "draws-wide", "Final!"],
  functions: ["LEEWAY.VERDICTS"],
};

test.each([
  "=LEEWAY.VERDICTS(draws!A:D,,90%)",
  "=SUM('Q3''s (new); a'!A1:A9,{1,2;3,4})",
  "=SUM(Worked example!A1:A9)",
  "=SUM('draws-wide'!A1,'Final!'!A1,\"draws-wide!A1\")",
  '=IF(A1<>-1,"a;"")“ Gone!A1",#REF!)&#N/A',
])("%s has no fault", (formula) => {
  expect(faultIn(formula, VOCABULARY)).toBeUndefined();
});

test.each([
  ["=SUM(A1:A9;1,5)", "formulaSemicolon"],
  ["=SUM({1;2};3)", "formulaSemicolon"],
  ["=SUM(A1:A9))", "formulaExtraBracket"],
  ["=SUM({1,2)}", "formulaExtraBracket"],
  ["=SUM((A1:A9)", "formulaOpenBracket"],
  ['=LEN("a)', "formulaOpenQuote"],
  ["=SUM('Worked example!A1)", "formulaOpenQuote"],
  ["=LEN(“a”)", "formulaCurlyQuote"],
  ["=SUM(A1+ )", "formulaUnfinished"],
  ["=A1*", "formulaUnfinished"],
  ["=SUM(Draws!$D$1#)", "formulaSpillReference"],
  ["=LEEWAY.VERDICTS(Draws-wide!A1:G9)", "formulaSheetNeedsQuotes"],
  ["=Final!!A1", "formulaSheetNeedsQuotes"],
  ["=SUM(Q3's (new); a!A1)", "formulaSheetNeedsQuotes"],
  ["=verdicts(A:D)", "formulaNeedsPrefix"],
  ["=LEEWAY.VERDICT(A:D)", "formulaNoSuchFunction"],
])("%s is a case of %s", (formula, code) => {
  expect(faultIn(formula, VOCABULARY)).toMatchObject({ code });
});

test.each([
  ["Darws", ["Draws"]],
  ["Draw", ["Draws"]],
  ["Workedexample", ["Worked example"]],
  ["Budget", []],
])("the missing sheet %s suggests %j", (sheet, sheets) => {
  expect(faultIn(`=SUM(${sheet}!A1)`, VOCABULARY)).toEqual({ code: "formulaNoSuchSheet", sheet, sheets });
});

test("sheets and names are renamed in any case, but not in text, in longer names or in functions", () => {
  const renames = { sheets: new Map([["DRAWS", "Q3's (2)"]]), names: new Map([["RATE", "Rate_2"]]) };
  expect(renamed(`=RATE(rate,Rates,draws!A1,'Draws'!A1,OldDraws!A1,"Draws!rate")`, renames)).toBe(
    `=RATE(Rate_2,Rates,'Q3''s (2)'!A1,'Q3''s (2)'!A1,OldDraws!A1,"Draws!rate")`,
  );
});

test("a formula's references are found with their sheets, and none in its text", () => {
  expect(referencesIn(`=SUM('a:b'!$A$1:B9,C:C)*Rate&"D1"`)).toEqual(["'a:b'!$A$1:B9", "C:C", "Rate"]);
});
