/** Insertion sort is the quicker up to about this many values. */
const CROWDED = 48;
/** Serves every sort of the usual size, because fresh memory costs more than clearing this does. */
const usualEnds = new Int32Array(2 ** 14);

/**
 * An ascending copy. Draws spread smoothly over their range, so dealing them into as many equal buckets as there are
 * values almost sorts them, in linear time. The built-in sort takes any crowded bucket, so no input is slower than it.
 */
export function sortedCopy(values: Float64Array): Float64Array {
  const count = values.length;
  let lowest = Infinity;
  let highest = -Infinity;
  for (let i = 0; i < count; i++) {
    if (values[i] < lowest) lowest = values[i];
    if (values[i] > highest) highest = values[i];
  }
  const bucketsPerUnit = (count - 1) / (highest - lowest);
  if (!(bucketsPerUnit > 0 && bucketsPerUnit < Infinity)) return values.slice().sort();

  const ends = count < usualEnds.length ? usualEnds.fill(0, 0, count + 1) : new Int32Array(count + 1);
  for (let i = 0; i < count; i++) ends[(((values[i] - lowest) * bucketsPerUnit) | 0) + 1]++;
  for (let bucket = 0; bucket < count; bucket++) ends[bucket + 1] += ends[bucket];
  const sorted = new Float64Array(count);
  for (let i = 0; i < count; i++) sorted[ends[((values[i] - lowest) * bucketsPerUnit) | 0]++] = values[i];
  for (let bucket = 0, start = 0; bucket < count; start = ends[bucket++])
    if (ends[bucket] - start > CROWDED) sorted.subarray(start, ends[bucket]).sort();
  return insertionSort(sorted);
}

function insertionSort(values: Float64Array): Float64Array {
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    let place = i;
    for (; place > 0 && values[place - 1] > value; place--) values[place] = values[place - 1];
    values[place] = value;
  }
  return values;
}
