import { matchupName, type GameResult, type Matchup } from '#domain/pools/games.ts';
import { resultInWords, savedResult, type EnteredBy, type TypedResult } from './typed-result.ts';
import { useResultDraft } from './use-result-draft.ts';

export function useGameDraft<Game extends Matchup & GameResult & { id: string }>(
  games: readonly Game[],
  by: EnteredBy,
) {
  const byId = new Map(games.map((game) => [game.id, game]));
  const draft = useResultDraft<TypedResult>((id) => {
    const game = byId.get(id);
    return (
      game && {
        name: matchupName(game),
        saved: savedResult(game, by),
        inWords: (typed) => resultInWords(game, typed),
      }
    );
  });
  const typedFor = (game: Game) => draft.typed.get(game.id) ?? savedResult(game, by);
  const changed = games.filter(({ id }) => draft.typed.has(id));
  return { ...draft, typedFor, changed };
}
