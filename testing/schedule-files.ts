import { READERS } from '#server/sports/files/readers.ts';

const LONG_AFTER = new Date('2100-01-01T00:00Z');

/** What the preview route answers, without a server. */
export const previewOf = (file, answers = {}, now = LONG_AFTER) =>
  READERS.schedule({ bytes: Buffer.from(file), answers }, answers, now);

export const gamesOf = async (file, answers) => (await previewOf(file, answers)).games;

/** A calendar with an event for each list of lines. */
export const calendar = (...events) =>
  [
    'BEGIN:VCALENDAR',
    ...events.flatMap((lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']),
    'END:VCALENDAR',
  ].join('\r\n');
