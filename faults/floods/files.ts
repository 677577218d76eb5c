import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { workbook } from '#testing/workbook.ts';
import { outcomeOf, tally, times } from './site.ts';

const AT_ONCE = 3;

/** About 2 kB. Its one sheet has a cell in each of two far corners, and is listed 200 times. */
function sprawlingWorkbook() {
  const row = (column, y) => `<row r="${y}"><c r="${column}${y}"><v>1</v></c></row>`;
  const parts = unzipSync(workbook(row('A', 1) + row('BH', 49_999)));
  const listed = (sheet) =>
    Array.from({ length: 200 }, (_, at) => sheet.replace(/name="[^"]*"/, `name="S${at}"`)).join('');
  const index = strFromU8(parts['xl/workbook.xml']).replace(/<sheet [^>]*>/, listed);
  return Buffer.from(zipSync({ ...parts, 'xl/workbook.xml': strToU8(index) }));
}

/** One account sends the file several times at once. */
function uploads({ site, players }, file) {
  const send = () => outcomeOf(site, 'POST', '/api/schedules/preview', players[0], file);
  return async () => tally(await times(AT_ONCE, send));
}

export const sprawlingWorkbooks = (world) => uploads(world, sprawlingWorkbook());

export const endlessLines = (world) => uploads(world, Buffer.alloc(5_000_000, 'a'));
