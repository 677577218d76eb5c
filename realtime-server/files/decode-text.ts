import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { invalid } from '#domain/problem.ts';

function encodingOf(file: Buffer): string {
  const [first, second] = file;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // UTF-16 without its mark: one byte of a Latin letter is zero.
  if (first !== 0 && second === 0) return 'utf-16le';
  if (first === 0 && second !== 0) return 'utf-16be';
  return isUtf8(file) ? 'utf-8' : 'windows-1252';
}

/** A text file in any encoding that spreadsheets and editors save, with plain line ends. */
export function decodeText(file: Buffer): string {
  const text = iconv.decode(file, encodingOf(file));
  if (text.includes('\0')) {
    throw invalid('file', 'This is not a text file or an .xlsx workbook. Save it as CSV or .xlsx');
  }
  // DOS programs end a file with Ctrl-Z.
  return text.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').replaceAll('\u001a', '');
}
