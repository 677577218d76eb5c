import { invalid } from '../../problem.ts';
import type { ScheduleAnswers } from '../../protocol/files.ts';
import { MAX_GAMES } from '../../protocol/pool-input.ts';
import type { FileNotes } from '../../protocol/tables.ts';
import { formatNumber } from '../../text.ts';

export const BLANK_GAME = {
  id: '',
  week: '',
  /** The stage is the part of the season, such as `REG` or `postseason`. */
  stage: '',
  weekday: '',
  date: '',
  time: '',
  /** Some files give the same moment on a second clock. */
  otherTime: '',
  zone: '',
  home: '',
  away: '',
  homeScore: '',
  awayScore: '',
  /** This cell holds both scores. */
  score: '',
  /** The winner is a team, `H`, `A` or a word for a draw. */
  winner: '',
  status: '',
  note: '',
  title: '',
  /** This says whether the game is at a neutral site. */
  neutral: '',
};

/** Every format is brought to this shape, in the file's own words, and then read alike. */
export type RawGame = typeof BLANK_GAME & {
  row: number;
  /** A format may already know why a row is not a game. */
  fault?: string | undefined;
  /** The score is known to be the one after 90 minutes. */
  regulation?: boolean;
  winnerFirst?: boolean;
  /** A score in brackets might be a team's record. */
  bracketed?: boolean;
  /** The file names a `winner` even for a tie. */
  mayTie?: boolean;
};

export interface RawSchedule extends Partial<FileNotes> {
  rawGames: RawGame[];
  /** The layout settles these questions, so nobody is asked them. */
  facts: Pick<ScheduleAnswers, 'timeZone' | 'league' | 'scoreOrder'>;
}

/** No real cell is this long. The limit keeps patterns from running over a megabyte. */
export const MAX_CELL = 300;

export function refuseCount({ length }: readonly unknown[]) {
  if (length === 0) throw invalid('file', 'The file has no games');
  if (length > MAX_GAMES)
    throw invalid('file', `The file has more than ${formatNumber(MAX_GAMES)} games`);
}
