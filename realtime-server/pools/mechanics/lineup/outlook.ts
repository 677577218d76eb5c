import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import type { Db } from '#server/platform/database/database.ts';
import { outlookByAddingUp, type Earned } from '../outlook.ts';
import {
  loadLines,
  playersWithLines,
  type LineupBoard,
  type LoadedLineups,
  type PlayerLine,
} from './board.ts';
import { totals } from './tally.ts';

type Line = Omit<PlayerLine, 'gameId'>;

function earnedBy(db: Db, loaded: LoadedLineups, lines: Line[]) {
  const worth = lines.map(({ week, playerId, line }) => ({
    week,
    playerId,
    points: pointsOf(line, loaded.pool),
  }));
  return db.rows<Earned>(totals(loaded, worth));
}

export const lineupOutlook = outlookByAddingUp<LineupBoard>({
  week: async (db, loaded, week) => earnedBy(db, loaded, await loadLines(db, loaded.pool.id, week)),

  async live(db, loaded, live) {
    const lines: Line[] = [];
    for (const week of new Set(live.map((game) => game.week))) {
      // A line that an administrator has entered is in the real tally already.
      const held = await playersWithLines(db, loaded.pool.id, week);
      const boxScores = live.flatMap((game) => (game.week === week && game.boxScore) || []);
      for (const [playerId, line] of boxScores.flatMap((box) => Object.entries(box.lines)))
        if (!held.has(playerId)) lines.push({ week, playerId, line });
    }
    // Only picks that have locked count, even those of a player who has since changed teams.
    return earnedBy(db, { ...loaded, games: live }, lines);
  },
});
