import { readGames } from '#domain/files/schedule/read-games.ts';
import { readScheduleFile } from '#server/files/read-schedule-file.ts';

/** What the preview route answers, without a server. */
export const previewOf = async (file, answers = {}) =>
  readGames(await readScheduleFile(Buffer.from(file)), answers);

export const gamesOf = async (file, answers) => (await previewOf(file, answers)).games;

/** A calendar with an event for each list of lines. */
export const calendar = (...events) =>
  [
    'BEGIN:VCALENDAR',
    ...events.flatMap((lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']),
    'END:VCALENDAR',
  ].join('\r\n');
