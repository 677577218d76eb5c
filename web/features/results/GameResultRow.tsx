import { isDecided, matchupName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { GameStatus, kickoffOf } from '../picks/GameStatus.tsx';
import {
  resultBox,
  ScoreFields,
  StatusField,
  WinnerField,
  type ResultFieldProps,
} from './ResultFields.tsx';
import {
  resultInWords,
  hasBadScore,
  hasScore,
  isHalfScored,
  type EnteredBy,
} from './typed-result.ts';

interface GameResultRowProps extends ResultFieldProps {
  game: GameView;
  by: EnteredBy;
  locked: boolean;
  changed: boolean;
  mayOverrule: boolean;
}

function whyCreatorCannot(game: GameView, locked: boolean) {
  if (isDecided(game) && game.resultSource !== 'creator') return 'The site entered this result.';
  return locked ? undefined : 'You can enter it once picks have locked.';
}

export function GameResultRow({ by, locked, changed, mayOverrule, ...fields }: GameResultRowProps) {
  const { game, typed } = fields;
  const blockedBecause = mayOverrule ? undefined : whyCreatorCannot(game, locked);

  return (
    <fieldset
      aria-label={matchupName(game)}
      disabled={Boolean(blockedBecause)}
      className={resultBox(changed)}
    >
      {game.title && <p className="mb-0 text-xs font-bold text-orange">{game.title}</p>}
      <p className="font-semibold">{matchupName(game)}</p>
      <p className="-mt-1.5 flex flex-wrap justify-between gap-x-3 text-xs text-muted">
        <span>{kickoffOf(game)}</span>
        <GameStatus game={game} locked={locked} />
      </p>
      {by === 'winner' ? (
        <WinnerField {...fields} />
      ) : (
        <>
          <ScoreFields {...fields} />
          <StatusField {...fields} />
        </>
      )}
      {blockedBecause && <p className="text-xs text-muted">{blockedBecause}</p>}
      {hasScore(typed) && !isHalfScored(typed) && !hasBadScore(typed) && (
        <p className="text-sm font-semibold">Final Score: {resultInWords(game, typed)}</p>
      )}
    </fieldset>
  );
}
