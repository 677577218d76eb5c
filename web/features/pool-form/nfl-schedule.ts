import { createContext, use } from 'react';
import { sameMatchup } from '#domain/pools/schedule.ts';
import { api, type Reply } from '#web/live/api.ts';
import { useLoad } from '#web/live/use-load.ts';
import type { GameValues } from './values.ts';

export type NflSchedule = Reply<'GET /api/schedules/nfl'>;

export const useLoadedSchedule = () => useLoad('nfl', null, () => api('GET /api/schedules/nfl'));

export const ScheduleContext = createContext<NflSchedule>({ season: 0, games: [], openWeeks: [] });

export const useSchedule = () => use(ScheduleContext);

/** A game that was added by hand has another id, so games are also matched by their teams. */
export const notYetIn = (held: readonly GameValues[], offered: readonly GameValues[]) =>
  offered.filter(
    (game) =>
      !held.some(
        (other) =>
          other.gameId === game.gameId ||
          (other.week === game.week && sameMatchup('nfl', other, game)),
      ),
  );
