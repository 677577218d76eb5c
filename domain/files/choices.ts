/** A column with this meaning is not read. */
export const UNUSED = 'none';

/** Sent in place of any choices, this guesses afresh and forgets the remembered ones. */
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
