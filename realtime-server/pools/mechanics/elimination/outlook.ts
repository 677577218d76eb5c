import { playSeason } from '#domain/mechanics/elimination/play-season.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import type { Outlook } from '../engine.ts';
import { loadPlayers, weeksIn } from './board.ts';
import type { SurvivorWeek } from './entities.ts';

export const survivorOutlook: Outlook<SurvivorWeek[]> = {
  async ifEndedNow(db, loaded, entrants, live) {
    // A level game is left undecided. All start level, and a tie would show everyone as out.
    const leading = new Map(
      live.flatMap((g) => (g.outcome === 'draw' ? [] : [[g.id, g] as const])),
    );
    const games = loaded.games.map((game) => leading.get(game.id) ?? game);
    const players = await loadPlayers(db, entrants);
    const season = { weeks: weeksIn({ ...loaded, games }), rules: loaded.pool };
    const { outcomes } = playSeason(players, { ...season, at: loaded.pool.lockedThrough });
    const outcomeOf = new Map(players.map((player) => [player.entry.id, outcomes.get(player)]));
    return entrants.map((entrant) => ({ ...entrant, ...outcomeOf.get(entrant.id) }));
  },

  afterWeeks: async (_db, _loaded, entrants, weeks) =>
    weeks.map((week) =>
      entrants.map((entrant) => {
        const byThen = (outIn: number | null) =>
          (outIn ?? Infinity) <= (weekNumber(week) ?? Infinity) ? outIn : null;
        const eliminatedWeek = byThen(entrant.eliminatedWeek);
        return { ...entrant, eliminatedWeek, wipeOutWeek: byThen(entrant.wipeOutWeek) };
      }),
    ),
};
