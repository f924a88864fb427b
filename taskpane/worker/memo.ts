/** Remembers the last result of `compute` for as long as `inputs` stay the same. They compare by identity. */
export function memoBy<Result>(): (compute: () => Result, ...inputs: unknown[]) => Result {
  let last: { inputs: unknown[]; result: Result } | undefined;
  return (compute, ...inputs) => {
    if (last?.inputs.length === inputs.length && last.inputs.every((input, i) => Object.is(input, inputs[i])))
      return last.result;
    last = undefined;
    last = { inputs, result: compute() };
    return last.result;
  };
}

/** Remembers a function's last result, so that moving a slider does not read the table again. */
export function memo<Args extends unknown[], Result>(compute: (...args: Args) => Result): (...args: Args) => Result {
  const remembered = memoBy<Result>();
  return (...args) => remembered(() => compute(...args), ...args);
}

/** Messages copy their objects. This gives back the earlier copy while the content is the same, for `memo` to compare. */
export function stabiliser<Value>(): (value: Value) => Value {
  let last: { text: string; value: Value } | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (!last || last.text !== text) last = { text, value };
    return last.value;
  };
}
