export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of `work`. Each run gets new input, which is made outside the timing. */
export function timed<Input>(make: () => Input, work: (input: Input) => unknown, runs: number = 9): number {
  return median(
    Array.from({ length: runs }, () => {
      const input = make();
      const start = performance.now();
      work(input);
      return performance.now() - start;
    }),
  );
}

/** Prints a finding beside its goal. A missed goal fails the run. */
export function report(finding: string, goal: string, isMet: boolean): void {
  console.log(`${isMet ? "met   " : "MISSED"}  ${finding} (goal: ${goal})`);
  if (!isMet) process.exitCode = 1;
}
