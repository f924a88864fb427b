import { asStored, asTyped } from "../../playground/formulas/stored-formula";

const IDS = new Map([
  ["LEEWAY.DRAWS.LOGNORM", "LEEWAY.DRAWS.LOGNORM"],
  ["LEEWAY.RV", "LEEWAY.RV.SHORT"],
]);

test.each([
  ['SORT(LEEWAY.DRAWS.LOGNORM(1,1))&"SORT("', '_xlfn._xlws.SORT(_xldudf_LEEWAY_DRAWS_LOGNORM(1,1))&"SORT("'],
  ["LEEWAY.RV(4,100)", "_xldudf_LEEWAY_RV_SHORT(4,100)"],
  ["STDEV.S('MAP(1)'!A:A)+ERROR.TYPE(A1)+SUM(1)", "_xlfn.STDEV.S('MAP(1)'!A:A)+ERROR.TYPE(A1)+SUM(1)"],
  ["LET(x,Rate, y ,{1,2},x*y*Rate)+x", "_xlfn.LET(_xlpm.x,Rate, _xlpm.y ,{1,2},_xlpm.x*_xlpm.y*Rate)+x"],
  [
    "LET(f,LAMBDA(a,b,MAX(a,Cap,b)),f(a,2))",
    "_xlfn.LET(_xlpm.f,_xlfn.LAMBDA(_xlpm.a,_xlpm.b,MAX(_xlpm.a,Cap,_xlpm.b)),_xlpm.f(a,2))",
  ],
])("%s is stored as Excel stores it, and opens as it was typed", (typed, stored) => {
  expect([asStored(typed, IDS), asTyped(stored, IDS)]).toEqual([stored, typed]);
  // Earlier downloads have no marks.
  expect(asTyped(typed, IDS)).toBe(typed);
});

test("a function is marked in whatever case it was typed, and found by its name as well as its id", () => {
  expect(asStored("hstack(leeway.rv(1))", IDS)).toBe("_xlfn.HSTACK(_xldudf_LEEWAY_RV_SHORT(1))");
  expect(asTyped("_xlws.SORT(_xldudf_LEEWAY_RV(1))", IDS)).toBe("SORT(LEEWAY.RV(1))");
});
