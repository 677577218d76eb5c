import { commaList } from './cells.ts';

/** Matches a record of wins and losses, as in `(9-3)`, `(9-2-1)` or `(9-3, 6-2 ACC)`. */
export const RECORD = / ?\(\d{1,3}[-–]\d{1,3}(?:[-–]\d{1,2})?(?:[,; ][^)]*)?\)/;

/** Matches a record with no brackets, a point spread, or a table position, as in `Bayern (1.)`. */
const FIGURES = / (?:\d\d?[-–]\d\d?|\(?[-+−]\d\d?(?:\.5)?\)?|\(\d\d?\.\))$/;

/** FBref puts a club's country beside it. */
const CODES = '(?:eng|sct|es|de|it|fr|nl|pt|be|ch|tr)';
const COUNTRY = new RegExp(`^${CODES}(?= \\p{Lu})| ${CODES}$`, 'u');

const MARKED_RANK = /^(?:\(\d\d?\)|\[\d\d?\]|#\d\d?|no\. ?\d\d?) | (?:\(#?\d\d?\)|#\d\d?)$/gi;

// The numbers in `1 FC Köln` and `9 de Julio` are not ranks.
const BARE_RANK = /^(?:[1-9]|1\d|2[0-5]) (?!FC\b|FSV\b)(?=\p{Lu})/u;

/** Removes the poll ranking and the record that a schedule prints around a team's name. */
export const bareName = (name: string, { numbered = false } = {}) =>
  name
    .replace(RECORD, '')
    .replace(FIGURES, '')
    .replace(COUNTRY, '')
    .replace(/^\*\*(.+)\*\*$/, '$1')
    .replace(MARKED_RANK, '')
    .replace(numbered ? /^$/ : BARE_RANK, '')
    .trim();

const PLACES = commaList(
  'Alabama, California, Chicago, Colorado, Florida, Georgia, Idaho, Illinois, Indiana, Iowa, Louisiana, Maine, Maryland, Michigan, Minnesota, Missouri, Nebraska, New York, Ohio, Oregon, Pennsylvania, Tennessee, Texas, Utah, Virginia, Wisconsin',
);

/** A place tells two colleges of one name apart, as `OH`, `Fla.`, `N.Y.` and `Ohio` do. */
const isPlace = (text: string) =>
  PLACES.includes(text) ||
  /^(?!OT|SO|FT|HT|TV)[A-Z]{2}$|^(?:[A-Z][a-z]{0,4}\.){1,2}$|^Fla$/.test(text);

/** Cuts a name off at the first bracket that is no part of it. `Miami (Ohio)` stays whole. */
export function withoutRemark(name: string) {
  const remark = [...name.matchAll(/ \(([^)]*)\)?/g)].find(([, inside = '']) => !isPlace(inside));
  return name.slice(0, remark?.index);
}
