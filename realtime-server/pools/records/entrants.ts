import type { Contender } from '#domain/pools/standings.ts';
import { forbidden } from '#domain/problem.ts';
import type { Row } from '#server/platform/database/columns.ts';
import type { Db } from '#server/platform/database/database.ts';
import { hotSql, identifier, joinSql, sql } from '#server/platform/database/sql.ts';
import { Entry } from './entry.ts';

/** A request that names no entry means the person's first. All else goes by the entry's id. */
export const findOwnEntry = (db: Db, poolId: string, userId: string, entryId?: string | null) =>
  db.em.findOne(
    Entry,
    { poolId, userId, ...(entryId && { id: entryId }) },
    { orderBy: { seat: 'asc' } },
  );

export const notYourEntry = () => forbidden('That is not one of your entries in this pool');

export async function hasSeat(db: Db, poolId: string, userId: string) {
  const seats = await db.rows(
    hotSql`select from pool_participants where pool_id = ${poolId} and user_id = ${userId} limit 1`,
  );
  return seats.length > 0;
}

export const entriesOfUser = (db: Db, userId: string) =>
  db.rows<{ entryId: string; poolId: string }>(sql`
    select id as entry_id, pool_id from pool_participants where user_id = ${userId} order by seat`);

/** These grow with the season, and no table of entrants shows them. */
const SHEET_FIELDS = ['weekGuesses', 'autoPickedWeeks'] as const;

export type EntryRow = Row<Omit<Entry, (typeof SHEET_FIELDS)[number]>>;
export type Entrant = EntryRow & { readonly username: string };

const COLUMNS = Object.keys(Entry.meta.properties)
  .filter((field) => !['score', ...SHEET_FIELDS].includes(field))
  .map((field) => sql`e.${identifier(field)}`);

export const ENTRANTS = sql`
  select ${joinSql(COLUMNS)}, e.current_score as score, u.username
  from pool_participants e join users u on u.id = e.user_id`;

/** Returns plain rows in the order of joining, since 100,000 entities would be too slow. */
export const loadEntrants = (db: Db, poolId: string) =>
  db.rows<Entrant>(sql`${ENTRANTS} where e.pool_id = ${poolId} order by e.seat`);

/** A table is ranked and shown from these columns, which take half as long to read as all of them. */
export type Ranked = Contender &
  Pick<
    Entrant,
    'id' | 'userId' | 'username' | 'teamName' | 'maxScore' | 'wipeOutWeek' | 'spareLivesLost'
  >;

export const loadRanked = (db: Db, poolId: string) =>
  db.rows<Ranked>(sql`
    select e.id, e.seat, e.user_id, u.username, e.team_name, e.current_score as score, e.hits,
      e.max_score, e.tiebreaker_miss, e.eliminated_week, e.wipe_out_week, e.spare_lives_lost
    from pool_participants e join users u on u.id = e.user_id
    where e.pool_id = ${poolId} order by e.seat`);

export async function hasAdminEntrant(db: Db, poolId: string) {
  const admins = await db.rows(sql`${ENTRANTS} where e.pool_id = ${poolId} and u.is_admin limit 1`);
  return admins.length > 0;
}
