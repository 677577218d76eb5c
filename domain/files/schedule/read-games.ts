import type { FileGame, ScheduleOptions, SchedulePreview } from '../../protocol/files.ts';
import { foldName } from '../../text.ts';
import { kickoffClashes, mergedSpellings, type Spelling } from './checks.ts';
import { withIds } from './game-ids.ts';
import { kickoffReader } from './kickoffs.ts';
import { questionList } from './questions.ts';
import { NO_RESULT, resultReader } from './scores.ts';
import type { RawGame, RawSchedule } from './source.ts';
import { leagueShown, readTeams } from './team-names.ts';
import { labelsIn, statedWeek, withWeeks } from './weeks.ts';

type Draft = Omit<FileGame, 'week' | 'weekStated'> & { week: string | undefined };

/** The key is the same whichever of the teams a row has at home. */
const sidesOf = ({ homeTeam, awayTeam, homeScore, awayScore }: Draft) =>
  [`${foldName(homeTeam)} ${homeScore}`, `${foldName(awayTeam)} ${awayScore}`]
    .toSorted()
    .join('\n');

/** Without times, only an id or a score tells the two games of a doubleheader apart. */
const identity = (game: Draft) =>
  game.timeConfirmed
    ? [sidesOf({ ...game, ...NO_RESULT }), game.gameTime].join('\n')
    : [sidesOf(game), foldName(game.homeTeam), game.gameTime, game.gameId].join('\n');

/** Folds a second row for one game into the first, and returns a message that says so. */
function mergeRepeat(first: Draft, again: Draft, disputed: Set<Draft>): string {
  if (first.status === 'final' && again.status === 'final' && sidesOf(first) !== sidesOf(again)) {
    disputed.add(first);
    return `It repeats row ${first.row} with another score, so neither score was taken`;
  }
  const turned = foldName(first.homeTeam) !== foldName(again.homeTeam);
  const scores = [again.homeScore, again.awayScore];
  const [homeScore, awayScore] = turned ? scores.toReversed() : scores;
  if (again.status === 'final') Object.assign(first, { status: 'final', homeScore, awayScore });
  return `It repeats row ${first.row}${turned ? ', with the other team at home' : ''}`;
}

const MAX_TITLE = 100;

/** A note names a game only if it is a bowl's name and nothing else. */
function billingOf({ title, note, neutral }: RawGame) {
  const named = title || labelsIn(note).find((part) => /\bbowl\b/i.test(part));
  const isNeutral = /^(?:true|t|yes|y|1|x|neutral)$/i.test(neutral);
  return {
    ...(named && { title: named.slice(0, MAX_TITLE).trim() }),
    ...(neutral && { neutralSite: isNeutral }),
  };
}

const NO_SCORE = 'The game is kept, without a score';

export function readGames(source: RawSchedule, given: ScheduleOptions, now: Date): SchedulePreview {
  const { rawGames, facts, reading = null } = source;
  const sound = rawGames.filter(({ fault }) => !fault);
  const leagues = { given: facts.league ?? given.league ?? undefined, shown: leagueShown(sound) };
  const answers = {
    ...given,
    timeZone: facts.timeZone ?? given.timeZone,
    league: leagues.given ?? leagues.shown,
  };
  const { questions, ask } = questionList(now);
  const readKickoff = kickoffReader(sound, answers, ask, now);
  const readResult = resultReader(sound, answers, facts.scoreOrder, ask, now);
  const problems = [...(source.problems ?? [])];
  const drafts = new Map<string, Draft>();
  const disputed = new Set<Draft>();
  const spellings: Spelling[] = [];

  for (const raw of rawGames) {
    const { row } = raw;
    const report = (message: string, kept = false) => problems.push({ row, message, kept });
    const teams = raw.fault ?? readTeams(raw, leagues, ask);
    if (typeof teams === 'string') {
      report(teams);
      continue;
    }
    const kickoff = readKickoff(raw);
    if (typeof kickoff === 'string') {
      report(kickoff);
      continue;
    }
    const { homeTeam, awayTeam, winner, doubts } = teams;
    const result = readResult(raw, winner, kickoff);
    const draft = {
      row,
      gameId: raw.id,
      week: statedWeek(raw, answers.league),
      homeTeam,
      awayTeam,
      ...billingOf(raw),
      ...kickoff,
      ...(typeof result === 'string' ? NO_RESULT : result),
    };
    const first = drafts.get(identity(draft));
    if (first) {
      report(mergeRepeat(first, draft, disputed));
      continue;
    }
    drafts.set(identity(draft), draft);
    spellings.push(...teams.spellings);
    for (const doubt of doubts) report(doubt, true);
    if (typeof result === 'string') report(`${result}. ${NO_SCORE}`, true);
  }

  for (const [game, clash] of kickoffClashes([...drafts.values()])) {
    const message = game.status === 'final' ? `${clash}. ${NO_SCORE}` : clash;
    problems.push({ row: game.row, message, kept: true });
    if (game.status === 'final') disputed.add(game);
  }
  for (const game of disputed) Object.assign(game, NO_RESULT);
  return {
    games: withIds(withWeeks([...drafts.values()])),
    problems: [...problems, ...mergedSpellings(spellings)]
      .map(({ kept = false, ...problem }) => ({ ...problem, kept }))
      .toSorted((a, b) => a.row - b.row),
    questions: [...(source.questions ?? []), ...questions],
    reading,
  };
}
