import fc from "fast-check";
import { seededRandom } from "../../src/numerics/random";
import { sortedCopy } from "../../src/numerics/sort";

// Adding 0 turns -0 into 0; the two are equal, so their order is free.
const plain = (values: Float64Array) => Array.from(values, (value) => value + 0);

function expectSortedCopy(values: Float64Array) {
  const before = values.slice();
  expect(plain(sortedCopy(values))).toEqual(plain(before.slice().sort()));
  expect(values).toEqual(before);
}

test("agrees with the built-in sort on any numbers, however far apart", () => {
  fc.assert(fc.property(fc.float64Array({ noNaN: true, maxLength: 200, size: "max" }), expectSortedCopy), { seed: 1 });
});

test.each([
  ["smooth draws", (z: number) => 1.5 + z / 5],
  ["a tail so heavy that nearly all share one bucket", (z: number) => Math.exp(8 * z)],
  ["rounded draws, with many ties", (z: number) => Math.round(z * 3)],
  ["equal draws", () => 2],
])("sorts %s", (_, shape) => {
  const random = seededRandom(3);
  expectSortedCopy(Float64Array.from({ length: 5000 }, () => shape(random.normal())));
});
