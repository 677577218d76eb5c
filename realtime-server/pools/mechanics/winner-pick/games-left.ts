import { gradeWinnerPick, type WinnerChoice } from '#domain/mechanics/winner-pick/scoring.ts';
import { matchupName, sidesInOrder } from '#domain/pools/games.ts';
import { timesRound } from '#domain/pools/rounds.ts';
import type { Slot } from '#domain/pools/slots.ts';
import type { Ending, GamesLeft, Stake } from '#domain/scenarios/games-left.ts';
import { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { LoadedPool } from '../engine.ts';
import { gamesById } from '../game-rules.ts';

type Held = WinnerChoice & { entryIds: string[] };

/** Each game is won by one side or the other, which against the spread is the side that covers. */
export async function winnerGamesLeft(
  db: Db,
  loaded: LoadedPool,
  slots: Slot[],
): Promise<GamesLeft> {
  const games = slots.map(({ key }) => gamesById(loaded)(key));
  const stakes: Stake[] = [];
  for (const game of games) {
    const held = await db.rows<Held>(sql`
      select pick, confidence, json_agg(participant_id) as entry_ids
      from user_picks where game_id = ${game.id} group by 1, 2`);
    for (const { entryIds, ...choice } of held) {
      const right = gradeWinnerPick(choice, { ...game, outcome: choice.pick, spread: null });
      const { points } = timesRound(right, loaded.pool, game.week);
      stakes.push({ pick: `${game.id} ${choice.pick}`, points, entryIds });
    }
  }
  return {
    stakes,
    games: games.map((game) => {
      const won = (side: 'home' | 'away'): Ending => ({
        side,
        winner: game[`${side}Team`],
        pick: `${game.id} ${side}`,
        worth: 1,
      });
      const [first, second] = sidesInOrder(game);
      const endings: [Ending, Ending] = [won(first), won(second)];
      return { key: game.id, name: matchupName(game), endings: () => endings };
    }),
  };
}
