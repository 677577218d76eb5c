import { matchupName, type GameResult, type Matchup } from '#domain/pools/games.ts';
import { resultInWords, savedResult, type EnteredBy, type TypedResult } from './typed-result.ts';
import { useListDraft } from './use-result-draft.ts';

export function useGameDraft<Game extends Matchup & GameResult & { id: string }>(
  games: readonly Game[],
  by: EnteredBy | ((game: Game) => EnteredBy),
) {
  return useListDraft(games, (game) => ({
    name: matchupName(game),
    saved: savedResult(game, typeof by === 'function' ? by(game) : by),
    inWords: (typed: TypedResult) => resultInWords(game, typed),
  }));
}
