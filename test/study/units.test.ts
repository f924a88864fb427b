import { naturalTestsInUnit } from "../../src/study/units";

test("both errors of a natural experiment take the regression's unit", () => {
  const test = { measure: "return", isNatural: true, value: 200, se: 50, tightestSe: 25 } as const;
  expect(naturalTestsInUnit([{ channel: "TV", test }], 0.01)[0].test).toMatchObject({
    value: 2,
    se: 0.5,
    tightestSe: 0.25,
  });
});
