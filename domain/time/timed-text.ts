import { formatTime } from './display.ts';

// Nobody can type a control character, so text from users is never taken for a time.
const MARK = '\u001f';
const MARKED_TIME = new RegExp(`${MARK}([\\d:.TZ-]+)${MARK}`, 'g');

/** A log line or a notice is stored as this, with one mark in its message for each instant. */
export interface TimedText {
  message: string;
  /** It is null if there are none, as in every line that was stored with its times in words. */
  times: string[] | null;
}

/** Puts an instant into a sentence that will be stored, and shown later in some reader's zone. */
export const timeInText = (instant: Date) => `${MARK}${instant.toISOString()}${MARK}`;

export function separateTimes(sentence: string): TimedText {
  const times = Array.from(sentence.matchAll(MARKED_TIME), ([, time = '']) => time);
  return { message: sentence.replace(MARKED_TIME, MARK), times: times.length > 0 ? times : null };
}

export function withTimes(
  { message, times }: TimedText,
  format: (time: string) => string = formatTime,
) {
  return (times ?? []).reduce((text, time) => text.replace(MARK, format(time)), message);
}

/** This is for a sentence that is shown at once, and not stored. */
export const showTimes = (sentence: string, format?: (time: string) => string) =>
  withTimes(separateTimes(sentence), format);

/** Gives the sentence in New York time, and as `timed` in the form that a browser puts in its zone. */
export const presentTimed = ({ message, times }: TimedText) => ({
  message: withTimes({ message, times }),
  ...(times && { timed: { message, times } }),
});

export const inReadersZone = ({
  message,
  timed,
}: {
  message: string;
  timed?: TimedText | undefined;
}) => (timed ? withTimes(timed) : message);
