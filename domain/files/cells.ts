import { foldName } from '../text.ts';

/** Makes `Home Team`, `home_team` and `HOMETEAM` one heading. */
export const foldHeading = (text: string) =>
  foldName(text)
    .replaceAll('%', 'pct')
    .replace(/[^\p{L}\p{N}+]/gu, '');

const ONE_PLAIN_WORD = /^[!-~]*$/;

/** Text pasted from a web page brings line breaks, hard spaces and invisible characters. */
export function tidyCell(cell: string) {
  if (ONE_PLAIN_WORD.test(cell)) return cell;
  // A joiner between emoji is part of the picture.
  const visible = cell.replace(/(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cs}]/gu, '');
  return visible
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Reads `-3`, `85.5`, `85,5`, `85½` or `(3)`, but not `1,234`, which is ambiguous. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .replace(/[０-９．]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^'/, '')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/[−–]/, '-')
    .replace(/\s*½$/, '.5')
    .replace(/,(\d{1,2})$/, '.$1');
  return /^[-+]?(?:\d{1,9}(?:\.\d+)?|\.\d+|\d(?:\.\d+)?e\+0\d)$/i.test(plain)
    ? Number(plain)
    : undefined;
}

const CELL_SHOWN = 60;

export const shortened = (cell = '') =>
  cell.length > CELL_SHOWN ? `${cell.slice(0, CELL_SHOWN)}…` : cell;

export const quoted = (cell: string) => (cell ? `"${shortened(cell)}"` : 'An empty cell');

export const isNumber = (cell: string) => readNumber(cell) !== undefined;

export const commaList = (text: string) => text.split(', ');
