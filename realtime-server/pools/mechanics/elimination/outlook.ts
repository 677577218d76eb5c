import { playSeason } from '#domain/mechanics/elimination/play-season.ts';
import { pickIn, survives } from '#domain/mechanics/elimination/season.ts';
import { POINT } from '#domain/pools/standings.ts';
import { wasPlayed, weekName, weekNumber } from '#domain/pools/weeks.ts';
import { loadEntrants } from '../../records/entrants.ts';
import type { GameEndedNow, Outlook } from '../engine.ts';
import { loadPlayers, weeksIn, type LoadedSurvivor } from './board.ts';
import type { SurvivorWeek } from './entities.ts';

/** A level game is left undecided. All start level, and a tie would show everyone as out. */
function weeksIfEnded(loaded: LoadedSurvivor, live: GameEndedNow[]) {
  const leading = new Map(live.flatMap((g) => (g.outcome === 'draw' ? [] : [[g.id, g] as const])));
  return weeksIn({ ...loaded, games: loaded.games.map((game) => leading.get(game.id) ?? game) });
}

export const survivorOutlook: Outlook<SurvivorWeek[]> = {
  async earnedIn(db, loaded, name, live) {
    const week = weeksIfEnded(loaded, live).find(({ number }) => weekName(number) === name);
    if (!week) return [];
    return (await loadPlayers(db, await loadEntrants(db, loaded.pool.id))).flatMap((player) => {
      const result = wasPlayed(name, player.entry.eliminatedWeek) && pickIn(player, week)?.result;
      return result && survives(result, loaded.pool)
        ? { participantId: player.entry.id, points: POINT }
        : [];
    });
  },

  async ifEndedNow(db, loaded, entrants, live) {
    const players = await loadPlayers(db, entrants);
    const season = { weeks: weeksIfEnded(loaded, live), rules: loaded.pool };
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
