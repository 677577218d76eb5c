import { invalid } from '../../problem.ts';
import type { FileGame, ScheduleAnswers, SchedulePreview } from '../../protocol/files.ts';
import { foldName } from '../../text.ts';
import { withIds } from './game-ids.ts';
import { kickoffReader } from './kickoffs.ts';
import { questionList } from './questions.ts';
import { NO_RESULT, readResult } from './scores.ts';
import type { Source } from './source.ts';
import { leagueShown, readTeams } from './team-names.ts';
import { statedWeek, withWeeks } from './weeks.ts';

type Draft = Omit<FileGame, 'week' | 'weekStated'> & { week: string | undefined };

const scoreOf = ({ homeScore, awayScore }: Draft) => `${homeScore}-${awayScore}`;

/** Without times, only an id or a score tells the two games of a doubleheader apart. */
const identity = (game: Draft) =>
  [foldName(game.homeTeam), foldName(game.awayTeam), game.gameTime]
    .concat(game.timeConfirmed ? [] : [game.gameId, scoreOf(game)])
    .join('\n');

/** Folds a second row for one game into the first, and says so. */
function absorb(first: Draft, again: Draft): string {
  if (first.status === 'final' && again.status === 'final' && scoreOf(first) !== scoreOf(again)) {
    Object.assign(first, NO_RESULT);
    return `It repeats row ${first.row} with another score, so neither score was taken`;
  }
  const { status, homeScore, awayScore } = again;
  if (status === 'final') Object.assign(first, { status, homeScore, awayScore });
  return `It repeats row ${first.row}`;
}

/** The games in a file, the rows at fault, and what the file leaves open. */
export function readGames({ entries, facts }: Source, given: ScheduleAnswers): SchedulePreview {
  if (entries.length === 0) throw invalid('file', 'The file has no games');
  const sound = entries.filter(({ fault }) => !fault);
  const leagues = { given: facts.league ?? given.league ?? undefined, shown: leagueShown(sound) };
  const answers = {
    ...given,
    timeZone: facts.timeZone ?? given.timeZone,
    scoreOrder: given.scoreOrder ?? facts.scoreOrder,
    league: leagues.given ?? leagues.shown,
  };
  const { questions, ask } = questionList();
  const readKickoff = kickoffReader(sound, answers, ask);
  const problems: SchedulePreview['problems'] = [];
  const drafts = new Map<string, Draft>();

  for (const entry of entries) {
    const { row } = entry;
    const report = (message: string, kept = false) => problems.push({ row, message, kept });
    const teams = entry.fault ?? readTeams(entry, leagues, ask);
    if (typeof teams === 'string') {
      report(teams);
      continue;
    }
    const kickoff = readKickoff(entry);
    const result = readResult(entry, answers, ask);
    if (typeof kickoff === 'string') {
      report(kickoff);
      continue;
    }
    const { doubt, ...matchup } = teams;
    const draft = {
      row,
      gameId: entry.id,
      week: statedWeek(entry, answers.league),
      ...matchup,
      ...kickoff,
      ...(typeof result === 'string' ? NO_RESULT : result),
    };
    const first = drafts.get(identity(draft));
    if (first) {
      report(absorb(first, draft));
      continue;
    }
    drafts.set(identity(draft), draft);
    if (doubt) report(doubt, true);
    if (typeof result === 'string') report(`${result}. The game is kept, without a score`, true);
  }
  return { games: withIds(withWeeks([...drafts.values()])), problems, questions };
}
