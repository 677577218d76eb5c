import { findMidWeekChanges } from './mid-week.ts';
import { loadPlayers } from './players.ts';
import { sql } from '#server/platform/database/sql.ts';
import { mapInSlices, runInSlices } from '#server/platform/clock.ts';
import {
  playSeasonInSteps,
  type SeasonOutcome,
} from '#domain/mechanics/elimination/play-season.ts';
import { survives } from '#domain/mechanics/elimination/season.ts';
import { POINT } from '#domain/pools/standings.ts';
import { weekName, weekNumber } from '#domain/pools/weeks.ts';
import type { Earned, GameEndedNow, Outlook } from '../engine.ts';
import { weeksIn, type LoadedSurvivor } from './board.ts';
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
    const through = [...week.options.values()].filter(
      ({ result }) => result && survives(result, loaded.pool),
    );
    return db.rows<Earned>(sql`
      select participant_id, ${POINT}::int as points
      from weekly_picks join pool_participants e on e.id = participant_id
      where e.pool_id = ${loaded.pool.id} and week = ${week.number} and pick = any(${through.map(({ team }) => team)})
        and coalesce(e.eliminated_week, week) >= week`);
  },

  async ifEndedNow(db, loaded, entrants, live) {
    const { pool } = loaded;
    const season = { weeks: weeksIfEnded(loaded, live), rules: pool, at: pool.lockedThrough };
    const { gaining, toPlay } = (await findMidWeekChanges(db, pool, season)) ?? {};
    const gainers = gaining
      ? await db.rows<{ seat: number }>(sql`select seat from pool_participants e where ${gaining}`)
      : [];
    const gains = new Set(gainers.map(({ seat }) => seat));
    const { players } = await loadPlayers(db, pool.id, toPlay);
    const { outcomes } = await runInSlices(playSeasonInSteps(players, season));
    const outcomeOf = new Map<number, SeasonOutcome | undefined>();
    await mapInSlices(
      players,
      (player) => void outcomeOf.set(player.entry.seat, outcomes.get(player)),
    );
    return mapInSlices(entrants, (entrant) => {
      const outcome = outcomeOf.get(entrant.seat);
      if (!outcome)
        return gains.has(entrant.seat) ? { ...entrant, score: entrant.score + POINT } : entrant;
      const { score, eliminatedWeek, wipeOutWeek, spareLivesLost } = outcome;
      return { ...entrant, score, eliminatedWeek, wipeOutWeek, spareLivesLost };
    });
  },

  async *afterWeeks(_db, _loaded, entrants, weeks) {
    for (const week of weeks) {
      const number = weekNumber(week) ?? Infinity;
      const byThen = (outIn: number | null) => ((outIn ?? Infinity) <= number ? outIn : null);
      yield mapInSlices(entrants, (entrant) => {
        const [eliminatedWeek, wipeOutWeek] = [
          byThen(entrant.eliminatedWeek),
          byThen(entrant.wipeOutWeek),
        ];
        const same =
          eliminatedWeek === entrant.eliminatedWeek && wipeOutWeek === entrant.wipeOutWeek;
        return same ? entrant : { ...entrant, eliminatedWeek, wipeOutWeek };
      });
    }
  },
};
