import type { TableFile } from '#domain/files/header.ts';
import { fromCalendar, isCalendar } from '#domain/files/schedule/from-calendar.ts';
import { fromJson, isJson } from '#domain/files/schedule/from-json.ts';
import { fromTable } from '#domain/files/schedule/from-table.ts';
import { readGames } from '#domain/files/schedule/read-games.ts';
import { readRosterFile } from '#domain/mechanics/lineup/roster-file.ts';
import { readStatisticsFile } from '#domain/mechanics/lineup/statistics-file.ts';
import { setupOf } from '#domain/mechanics/registry.ts';
import { readRecordFile } from '#domain/mechanics/team-wins/files.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { invalid } from '#domain/problem.ts';
import type { ScheduleOptions } from '#domain/protocol/files.ts';
import { decodeText } from './decode-text.ts';
import { readSheets } from './read-sheets.ts';
import { isWorkbook } from './workbook.ts';

export interface Upload extends Omit<TableFile, 'sheets'> {
  bytes: Buffer;
}

const asTable = async ({ bytes, ...said }: Upload, decoded?: string) => ({
  ...said,
  sheets: await readSheets(bytes, decoded),
});

const ofTable =
  <Given extends unknown[], Read>(read: (file: TableFile, ...given: Given) => Read) =>
  async (upload: Upload, ...given: Given) =>
    read(await asTable(upload), ...given);

/** Tells the format from the contents, since pasted text has no name or type. */
async function scheduleIn(upload: Upload) {
  const text = isWorkbook(upload.bytes) ? '' : decodeText(upload.bytes);
  if (isCalendar(text)) return fromCalendar(text);
  return isJson(text) ? fromJson(text, upload) : fromTable(await asTable(upload, text));
}

/** Each kind of file has a reader. It runs in another process, so it takes and gives plain data. */
export const READERS = {
  schedule: async (upload: Upload, answers: ScheduleOptions, now: Date) =>
    readGames(await scheduleIn(upload), answers, now),

  setup: ofTable((file, pool: { poolType: string }) => {
    const setup = setupOf(pool);
    if (!setup) throw invalid('poolType', `${typeOf(pool).name} has no field of teams`);
    return setup.readFile(file);
  }),

  records: ofTable(readRecordFile),
  statistics: ofTable(readStatisticsFile),
  roster: ofTable(readRosterFile),
};

export type Readers = typeof READERS;
