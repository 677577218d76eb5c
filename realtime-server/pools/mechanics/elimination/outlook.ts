import { playSeason } from '#domain/mechanics/elimination/play-season.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import type { Outlook } from '../engine.ts';
import { loadRunners, weeksIn } from './board.ts';
import type { SurvivorWeek } from './entities.ts';

export const survivorOutlook: Outlook<SurvivorWeek[]> = {
  async ifEndedNow(db, loaded, entrants, live) {
    // A level game is left undecided. All start level, and a tie would show everyone as out.
    const leading = new Map(
      live.flatMap((g) => (g.outcome === 'draw' ? [] : [[g.id, g] as const])),
    );
    const games = loaded.games.map((game) => leading.get(game.id) ?? game);
    const runners = await loadRunners(db, entrants);
    const season = { weeks: weeksIn({ ...loaded, games }), rules: loaded.pool };
    const { outcomes } = playSeason(runners, { ...season, at: loaded.pool.lockedThrough });
    const outcomeOf = new Map(runners.map((runner) => [runner.entry.id, outcomes.get(runner)]));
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
