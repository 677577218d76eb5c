import type { Entrant } from '../records/entrants.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { GameEndedNow, Outlook, LoadedPool } from './engine.ts';

export interface Earned {
  participantId: string;
  points: number;
  hits?: number;
}

function add(entrants: Entrant[], earned: Earned[]): Entrant[] {
  const byEntry = new Map(earned.map((row) => [row.participantId, row]));
  return entrants.map((entrant) => {
    const { points = 0, hits = 0 } = byEntry.get(entrant.id) ?? {};
    return { ...entrant, score: entrant.score + points, hits: entrant.hits + hits };
  });
}

/** Builds the outlook of a mechanic whose tally is the sum of what each pick earns. */
export function outlookByAddingUp<Board>(earned: {
  live?(db: Db, loaded: LoadedPool<Board>, live: GameEndedNow[]): Promise<Earned[]>;
  week(db: Db, loaded: LoadedPool<Board>, week: string): Promise<Earned[]>;
}): Outlook<Board> {
  return {
    ifEndedNow: async (db, loaded, entrants, live) =>
      add(entrants, (await earned.live?.(db, loaded, live)) ?? []),

    async afterWeeks(db, loaded, entrants, weeks) {
      let standing = entrants.map((entrant) => ({ ...entrant, score: 0, hits: 0 }));
      const history: Entrant[][] = [];
      for (const week of weeks) {
        standing = add(standing, await earned.week(db, loaded, week));
        history.push(standing);
      }
      return history;
    },
  };
}
