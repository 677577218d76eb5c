/** The meaning of a column that is not to be read. */
export const UNUSED = 'none';

/** In place of any choices: guess afresh, and forget those that were remembered. */
export const GUESS = 'auto';

/** Reads `2:date,5:home,6:none` as each column's meaning by its number, which starts at 1. */
export const choicesIn = (columns = '') =>
  new Map(
    [...columns.matchAll(/(\d+):(\w+)/g)].map(([, number, meaning = '']) => [
      Number(number),
      meaning,
    ]),
  );

/** Adds choices to those already made. A meaning leaves the column that had it. */
export function withChoices(columns: string | undefined, numbers: number[], meaning: string) {
  const kept = [...choicesIn(columns)].filter(
    ([number, held]) => !numbers.includes(number) && (held === UNUSED || held !== meaning),
  );
  return [...kept, ...numbers.map((number) => [number, meaning])]
    .map((choice) => choice.join(':'))
    .join(',');
}
