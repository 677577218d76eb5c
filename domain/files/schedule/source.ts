import { invalid } from '../../problem.ts';
import type { ScheduleAnswers } from '../../protocol/files.ts';
import { MAX_GAMES } from '../../protocol/pool-input.ts';
import type { FileNotes } from '../../protocol/tables.ts';
import { formatNumber } from '../../text.ts';

export const BLANK = {
  id: '',
  week: '',
  /** The part of the season, such as `REG` or `postseason`. */
  stage: '',
  weekday: '',
  date: '',
  time: '',
  /** The same moment on another clock. */
  otherTime: '',
  zone: '',
  home: '',
  away: '',
  homeScore: '',
  awayScore: '',
  /** Both scores in one cell. */
  score: '',
  /** A team, `H`, `A` or a word for a draw. */
  winner: '',
  status: '',
  note: '',
};

/** One game as its file words it. Every format is brought to this, and then read alike. */
export type Entry = typeof BLANK & {
  row: number;
  /** Why it is no game, where its format can already tell. */
  fault?: string | undefined;
  /** Whether its score is known to be the one after 90 minutes. */
  regulation?: boolean;
  /** Whether its layout puts the winner's score first. */
  winnerFirst?: boolean;
  /** Whether its score is in brackets, where it might be a team's record. */
  bracketed?: boolean;
  /** Whether its `winner` is named for a tie too. */
  mayTie?: boolean;
};

export interface Source extends Partial<FileNotes> {
  entries: Entry[];
  /** What the layout settles, so that nobody is asked. */
  facts: Pick<ScheduleAnswers, 'timeZone' | 'league' | 'scoreOrder'>;
}

/** Longer than any cell that is read, so that no pattern is run over a megabyte. */
export const MAX_CELL = 300;

export function refuseCount({ length }: readonly unknown[]) {
  if (length === 0) throw invalid('file', 'The file has no games');
  if (length > MAX_GAMES)
    throw invalid('file', `The file has more than ${formatNumber(MAX_GAMES)} games`);
}
