import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import type { Db } from '#server/platform/database/database.ts';
import { addingUp, type Earned } from '../outlook.ts';
import {
  loadLines,
  playersWithLines,
  type LineupBoard,
  type LineupPlay,
  type PlayerLine,
} from './board.ts';
import { totals } from './tally.ts';

type Line = Omit<PlayerLine, 'gameId'>;

function earnedBy(db: Db, play: LineupPlay, lines: Line[]) {
  const worth = lines.map(({ week, playerId, line }) => ({
    week,
    playerId,
    points: pointsOf(line, play.pool),
  }));
  return db.rows<Earned>(totals(play, worth));
}

export const lineupOutlook = addingUp<LineupBoard>({
  week: async (db, play, week) => earnedBy(db, play, await loadLines(db, play.pool.id, week)),

  async live(db, play, live) {
    const lines: Line[] = [];
    for (const week of new Set(live.map((game) => game.week))) {
      // A line that an administrator has entered is in the real tally already.
      const held = await playersWithLines(db, play.pool.id, week);
      const boxScores = live.flatMap((game) => (game.week === week && game.boxScore) || []);
      for (const [playerId, line] of boxScores.flatMap((box) => Object.entries(box.lines)))
        if (!held.has(playerId)) lines.push({ week, playerId, line });
    }
    // Only picks that have locked count, even those of a player who has since changed teams.
    return earnedBy(db, { ...play, games: live }, lines);
  },
});
