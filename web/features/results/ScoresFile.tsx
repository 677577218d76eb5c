import {
  matchScores,
  type Matchable,
  type MatchedScore,
} from '#domain/files/schedule/match-games.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import {
  matchupName,
  outcomeOfScore,
  scoreInOrder,
  scoreLine,
  type GameResult,
} from '#domain/pools/games.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { countOf } from '#domain/text.ts';
import { formatDate } from '#domain/time/display.ts';
import { toast } from '#web/ui/toast.ts';
import { kickoffOf } from '../picks/GameStatus.tsx';
import { IMPORT_GRID } from '../schedules/ImportPanel.tsx';
import type { Review } from '../schedules/Preview.tsx';
import { ScheduleFile } from '../schedules/ScheduleFile.tsx';

type Scorable = Matchable & GameResult & { gameTime: string; timeConfirmed: boolean };
type Score = MatchedScore<Scorable>;

const isSaved = ({ game, homeScore, awayScore }: Score) =>
  game.homeScore === homeScore && game.awayScore === awayScore;

function warningAbout({ game, found, sameDay, homeScore, awayScore }: Score) {
  if (!sameDay)
    return `The file has it on ${formatDate(found.gameTime)}, and the site on ${formatDate(game.gameTime)}`;
  if (game.homeScore !== null) return `It corrects ${scoreInOrder(game, game)}`;
  const overturns = game.outcome && game.outcome !== outcomeOfScore(homeScore, awayScore);
  return overturns ? 'It changes the winner that was entered' : undefined;
}

const lineOf = (score: Score) => ({
  title: scoreLine(score.game, score, ' - '),
  detail: warningAbout(score) ?? kickoffOf(score.game),
});

interface ScoresFileProps<Game> {
  games: readonly Game[];
  poolType?: string;
  /** Without a week, every game is wanted. */
  week?: string;
  /** This only fills the form. Nothing is saved until the results are processed. */
  onScore: (score: MatchedScore<Game>) => void;
}

export function ScoresFile<Game extends Scorable>({
  games,
  poolType,
  week,
  onScore,
}: ScoresFileProps<Game>) {
  // That a game is void is the administrator's decision, which no file undoes.
  const wanted = (game: Game) => (!week || game.week === week) && game.status !== 'void';
  const league = poolType === undefined ? undefined : typeOf({ poolType }).league;
  const scoresIn = (file: FileGame[]) =>
    matchScores(games, file, league).filter(({ game }) => wanted(game));

  function review(file: FileGame[]): Review {
    const scores = scoresIn(file);
    const fresh = scores.filter((score) => !isSaved(score));
    const scored = new Set(scores.map(({ game }) => game));
    const missing = games.filter((game) => wanted(game) && !scored.has(game));
    const saved = scores.length - fresh.length;
    const total = countOf(scores.length + missing.length, 'game');
    return {
      summary: `The file has scores for ${scores.length} of the ${total} in ${week ?? 'play'}${saved > 0 ? `, with ${saved} already saved` : ''}.`,
      lists: {
        'Scores to check': fresh.filter(warningAbout).map(lineOf),
        Scores: fresh.filter((score) => !warningAbout(score)).map(lineOf),
        'No score in the file': missing.map((game) => ({
          title: matchupName(game),
          detail: kickoffOf(game),
        })),
      },
      action: fresh.length > 0 ? `Fill In ${countOf(fresh.length, 'Score')}` : undefined,
    };
  }

  function fill(file: FileGame[]) {
    const fresh = scoresIn(file).filter((score) => !isSaved(score));
    fresh.forEach(onScore);
    toast(`${countOf(fresh.length, 'score')} filled in`, 'Nothing is saved until you process it.');
  }

  return (
    <div className={IMPORT_GRID}>
      <ScheduleFile noun="Scores" poolType={poolType} review={review} onImport={fill} />
    </div>
  );
}
