/** Remembers the last result, so that moving a slider does not read the table again. Arguments compare by identity. */
export function memo<Args extends unknown[], Result>(compute: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    const previous = last;
    if (previous && args.every((arg, i) => Object.is(arg, previous.args[i]))) return previous.result;
    last = undefined;
    const result = compute(...args);
    last = { args, result };
    return result;
  };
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
