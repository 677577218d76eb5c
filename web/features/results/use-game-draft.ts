import { matchupName, type GameResult, type Matchup } from '#domain/pools/games.ts';
import { entryInWords, savedEntry, type EnteredBy, type GameEntry } from './typed-result.ts';
import { useResultDraft } from './use-result-draft.ts';

export function useGameDraft<Game extends Matchup & GameResult & { id: string }>(
  games: readonly Game[],
  by: EnteredBy,
) {
  const byId = new Map(games.map((game) => [game.id, game]));
  const draft = useResultDraft<GameEntry>((id) => {
    const game = byId.get(id);
    return (
      game && {
        name: matchupName(game),
        saved: savedEntry(game, by),
        inWords: (entry) => entryInWords(game, entry),
      }
    );
  });
  const entryOf = (game: Game) => draft.typed.get(game.id) ?? savedEntry(game, by);
  const changed = games.filter(({ id }) => draft.typed.has(id));
  return { ...draft, entryOf, changed };
}
