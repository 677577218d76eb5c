import { chunksOf } from '#domain/collections.ts';
import { type LoadedSurvivor, weeksIn } from './board.ts';
import type { Entrant } from '#server/pools/records/entrants.ts';
import { LRUCache } from 'lru-cache';
import type { SeasonEntrant } from '#domain/mechanics/elimination/season.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import { nflTeamKey } from '#domain/mechanics/elimination/weeks.ts';
import { json, Sql, sql } from '#server/platform/database/sql.ts';

type PlayerRow = Pick<
  Entrant,
  | 'id'
  | 'seat'
  | 'userId'
  | 'username'
  | 'teamName'
  | 'score'
  | 'sheetVersion'
  | 'eliminatedWeek'
  | 'wipeOutWeek'
  | 'spareLivesLost'
  | 'rebuyWeek'
  | 'refundedRebuyWeek'
  | 'rebuyHeldUntil'
>;

export interface SurvivorPlayer extends SeasonEntrant {
  entry: PlayerRow;
  /** These weeks closed while the entrant was still in, so no correction excuses them. */
  answerable: ReadonlySet<number>;
}

/** A list by week takes a fifth of the memory of a map, which counts in a pool of 100,000. */
class PicksByWeek {
  private readonly teams: string[] = [];

  /** Reads lines that each hold a week, a tab and a team. */
  constructor(lines: string | null, keyOf: (team: string) => string) {
    for (const line of lines?.split('\n') ?? [])
      this.teams[Number.parseInt(line)] = keyOf(line.slice(line.indexOf('\t') + 1));
  }

  get(week: number) {
    return this.teams[week];
  }
}

const NO_WEEKS: ReadonlySet<number> = new Set();
const PLAYERS_AT_ONCE = 2000;

type Lists = { picks: string | null; closed: number[] | null };

/** An excused week comes as its negative, so that one short list holds both kinds. */
const readPlayers = (db: Db, poolId: string, chosen: Sql) =>
  db.rows<PlayerRow & Lists>(sql`
    select e.id, e.seat, e.user_id, (select username from users where id = e.user_id), e.team_name,
      e.current_score as score, e.sheet_version, e.eliminated_week, e.wipe_out_week,
      e.spare_lives_lost, e.rebuy_week, e.refunded_rebuy_week, e.rebuy_held_until,
      (select string_agg(week || E'\\t' || pick, E'\\n') from weekly_picks where participant_id = e.id) as picks,
      (select json_agg(case when excused then -week else week end)
        from survivor_closed_weeks where participant_id = e.id) as closed
    from pool_participants e where e.pool_id = ${poolId} and ${chosen}
    order by e.seat limit ${PLAYERS_AT_ONCE}`);

async function* pagesOfPlayers(db: Db, poolId: string, ids: string[] | undefined) {
  for (const some of chunksOf(ids ?? [], PLAYERS_AT_ONCE))
    yield readPlayers(db, poolId, sql`e.id = any(${some})`);
  if (ids) return;
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: readonly (PlayerRow & Lists)[] = await readPlayers(
      db,
      poolId,
      sql`e.seat > ${after}`,
    );
    after = rows[PLAYERS_AT_ONCE - 1]?.seat;
    yield rows;
  }
}

/**
 * SQL finds a team's picks by its name, which an edit can change from "KC" to "Chiefs". This gives
 * the picks that have one of these spellings the name that their week now uses.
 */
export async function respellPicks(tx: Tx, loaded: LoadedSurvivor, spellings: Iterable<string>) {
  const known = [...spellings];
  const changes = weeksIn(loaded).flatMap(({ number: week, options }) =>
    known.flatMap((was) => {
      const team = options.get(nflTeamKey(was))?.team ?? was;
      return team === was ? [] : { week, was, team };
    }),
  );
  if (changes.length === 0) return;
  await tx.rows(sql`
    update weekly_picks p set pick = team
    from jsonb_to_recordset(${json(changes)}) as given (week int, was text, team text), pool_participants e
    where p.week = given.week and pick = was and e.id = participant_id and e.pool_id = ${loaded.pool.id}`);
}

/** Loads a pool's entries with all their picks, or only those with these ids. */
export async function loadPlayers(db: Db, poolId: string, ids?: string[]) {
  const keys = new LRUCache<string, string>({ max: 1000, memoMethod: (team) => nflTeamKey(team) });
  const keyOf = (team: string) => keys.memo(team);
  const sets = new Map<string, ReadonlySet<number>>();
  function setOf(closed: number[] | null, sign: number) {
    if (!closed) return NO_WEEKS;
    const weeks = closed.map((week) => week * sign).filter((week) => week > 0);
    const shared = sets.get(weeks.join()) ?? new Set(weeks);
    sets.set(weeks.join(), shared);
    return shared;
  }
  const players: SurvivorPlayer[] = [];
  for await (const rows of pagesOfPlayers(db, poolId, ids))
    for (const entry of rows) {
      const { rebuyWeek, rebuyHeldUntil, picks, closed } = entry;
      Object.assign(entry, { picks: null, closed: null });
      players.push({
        entry,
        rebuyWeek,
        rebuyHeldUntil,
        picks: new PicksByWeek(picks, keyOf),
        excused: setOf(closed, -1),
        answerable: setOf(closed, 1),
      });
    }

  return { players, spellings: keys.keys() };
}
