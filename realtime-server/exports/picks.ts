import { groupBy } from '#domain/collections.ts';
import { wasPlayed } from '#domain/pools/weeks.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import type { Viewer } from '../accounts/sessions.ts';
import type { Entrant } from '../entries/queries.ts';
import { asMember, readVisible, slotsIn } from '../picks/grid.ts';
import type { Site } from '../platform/site.ts';
import { csvOf, type Cell } from './csv.ts';

const PICKS_A_BATCH = 4000;
const MAX_ENTRANTS_A_BATCH = 500;

const COLUMNS: Record<string, (pick: SharedPick, entrant: Entrant) => Cell> = {
  Player: (pick) => pick.username,
  Team: (_pick, entrant) => entrant.teamName,
  Week: (pick) => pick.week,
  Game: (pick) => pick.slotName,
  Pick: (pick) => pick.pick,
  Confidence: ({ confidence }) => (typeof confidence === 'number' ? confidence : null),
  Result: ({ isCorrect }) => (isCorrect === null ? null : isCorrect ? 'Right' : 'Wrong'),
  Points: (pick) => pick.pointsAwarded,
  Tiebreaker: (pick) => pick.tiebreakerPick,
  // In a form that Excel reads as a date.
  'Saved (UTC)': (pick) => pick.updatedAt.slice(0, 19).replace('T', ' '),
};

/** Each batch is read in a snapshot of its own, so a slow download holds no connection. */
async function* batches(site: Site, poolId: string, viewer: Viewer, week: string | undefined) {
  const cells = Object.values(COLUMNS);
  let cursor: number | null = 0;
  while (cursor !== null) {
    const after: number = cursor;
    const page = await asMember(site, poolId, viewer, (db, play) => {
      const slots = slotsIn(play, week);
      const each = play.engine.picksWanted?.(play, slots) ?? slots.length;
      const limit = Math.min(MAX_ENTRANTS_A_BATCH, Math.ceil(PICKS_A_BATCH / each));
      return readVisible(db, play, viewer, { week, limit, cursor: after });
    });
    const picksOf = groupBy(page.picks, ({ participantId }) => participantId);
    yield page.entrants.flatMap((entrant) =>
      (picksOf.get(entrant.id) ?? [])
        .filter((pick) => wasPlayed(pick.week, entrant.eliminatedWeek))
        .map((pick) => cells.map((cell) => cell(pick, entrant))),
    );
    cursor = page.nextCursor === null ? null : Number(page.nextCursor);
  }
}

export const picksCsv = (...asked: Parameters<typeof batches>) =>
  csvOf(Object.keys(COLUMNS), batches(...asked));
