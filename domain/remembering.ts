const MOST_REMEMBERED = 1000;

/** For a pure function that is soon asked the same again, as when an item's options are compared in pairs. */
export function remembering<Given extends string | number, Result>(
  work: (given: Given) => Result,
): (given: Given) => Result {
  const results = new Map<Given, Result>();
  return (given) => {
    if (results.has(given)) return results.get(given) as Result;
    if (results.size >= MOST_REMEMBERED) results.clear();
    const result = work(given);
    results.set(given, result);
    return result;
  };
}
