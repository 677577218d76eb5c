import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { invalid } from '#domain/problem.ts';

/** Spreadsheets and editors save in these. A short file would pass for too many others. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

const CTRL_Z = 0x1a;

/** Decodes a text file, and turns every line end into a line feed. */
export function decodeText(file: Buffer): string {
  // DOS programs end a file with Ctrl-Z.
  const bytes = file.at(-1) === CTRL_Z ? file.subarray(0, -1) : file;
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: file.length,
  });
  if (!encoding)
    throw invalid('file', 'This is not a text file or an .xlsx workbook. Save it as CSV or .xlsx');
  return iconv.decode(bytes, encoding).replace(/\r\n?/g, '\n').replaceAll('\ufeff', '');
}
