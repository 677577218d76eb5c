import type { Topic } from '#server/platform/streams/topic.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { countStuck } from '#server/money/withdrawals/queries.ts';
import { DAY } from '#domain/time/display.ts';
import { LAST_BACKUP_FACT } from '../backup/snapshot.ts';
import { whyPaused } from '#server/money/withdrawals/pause.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { balanceOf } from '#server/money/ledger/queries.ts';
import { OPERATOR } from '#server/money/ledger/accounts.ts';
import { feedState } from '#server/sports/feed/requests.ts';
import { sql } from '#server/platform/database/sql.ts';
import { countOf } from '#domain/text.ts';
import { lastMailProblem } from '#server/people/mail/deliver.ts';
import { lastAuditFaults } from '#server/money/inspect-funds.ts';
import type { NeedsView, NeedView } from '#domain/protocol/console.ts';
import type { Site } from '#server/platform/site.ts';
import { countToAssign } from '#server/money/unbooked/records.ts';
import { readFact, readJsonFact, setJsonFact } from '#server/platform/site-facts.ts';
import { after } from '#server/platform/clock.ts';
import { describeWaits } from '#domain/pools/wait-words.ts';
import { forbidden, signInRequired } from '#domain/problem.ts';
import { formatSats } from '#domain/money/sats.ts';
import { lastNodeWarnings } from '#server/money/lightning/check-node.ts';
import { Db } from '#server/platform/database/database.ts';
import { isDeepStrictEqual } from 'node:util';

const NEEDS_FACT = 'admin_needs';
const MOST_POOLS = 30;
const BACKUP_OVERDUE = 2 * DAY;

const need = (
  kind: NeedView['kind'],
  title: string,
  detail: string,
  more?: Partial<NeedView>,
): NeedView => ({ kind, urgent: false, title, detail, poolId: null, week: null, ...more });
const URGENT = { urgent: true };

async function moneyNeeds(db: Db) {
  const [fault] = await lastAuditFaults(db);
  const [paused, unbooked, stuck] = [
    await whyPaused(db),
    await countToAssign(db),
    await countStuck(db),
  ];
  const fees = await balanceOf(db, OPERATOR);
  return [
    fault && need('audit', 'The ledger failed its audit', `${fault}.`, URGENT),
    paused && need('paused', 'Withdrawals are paused', `${paused}.`, URGENT),
    unbooked &&
      need(
        'unbooked',
        `${countOf(unbooked, 'payment')} to assign`,
        'The node has a record of each, and the books have none.',
        URGENT,
      ),
    ...(await lastNodeWarnings(db)).map(({ message, urgent }) =>
      need('node', 'The Lightning node needs attention', message, { urgent }),
    ),
    stuck &&
      need(
        'stuck',
        countOf(stuck, 'stuck withdrawal'),
        'The node has not settled them in 10 minutes. Their sats stay reserved.',
        URGENT,
      ),
    fees < 0 &&
      need(
        'losses',
        "The operator's account is overdrawn",
        `Losses exceed the fees by ${formatSats(-fees)}. Pay that into your own balance, and take it from there with an adjustment.`,
      ),
  ];
}

/** Only these waits can fall to an administrator, so no other pool need be read. */
const MAY_FALL_TO_ADMIN = sql`disputed or (results_by = 'administrator' and awaiting_tiebreaker)
  or exists (select from jsonb_array_elements(play_waits) wait where wait->>'need' = 'new_time'
    or (wait->>'need' in ('results', 'statistics') and results_by = 'administrator')
    or (wait->>'need' in ('teams', 'games') and tournament is not null))`;

async function poolNeeds(db: Db) {
  const pools = await db.rows<Pool & { total: number }>(sql`
    select *, count(*) over () as total from pools
    where status in ('active', 'full', 'settling') and deleted_at is null
      and current_participants > 0 and (${MAY_FALL_TO_ADMIN})
    order by disputed desc, awaiting_tiebreaker desc, prize_pool desc, position limit ${MOST_POOLS}`);
  const needs = pools.map((pool) => {
    const wait = describeWaits(pool).find(({ by }) => by === 'administrator');
    const kind = wait?.need === 'dispute' || wait?.need === 'field' ? wait.need : 'results';
    return (
      wait &&
      need(kind, pool.name, wait.message, {
        poolId: pool.id,
        week: wait.week,
        urgent: kind === 'dispute',
      })
    );
  });
  return { needs, morePools: (pools[0]?.total ?? 0) - pools.length };
}

/** Its creator can no longer enter a result or cancel it, and it still takes entry fees. */
async function strandedPools(db: Db) {
  const pools = await db.rows<{ id: string; name: string; username: string }>(sql`
    select p.id, p.name, u.username from users u join pools p on p.creator_id = u.id
    where u.suspension is not null and p.status in ('active', 'full', 'settling')
      and p.deleted_at is null
    order by p.position limit ${MOST_POOLS}`);
  return pools.map(({ id, name, username }) =>
    need(
      'stranded',
      name,
      `Its creator, ${username}, is suspended. Run it for them, or cancel it.`,
      { poolId: id },
    ),
  );
}

async function findNeeds(db: Db): Promise<NeedsView> {
  const { needs: ofPools, morePools } = await poolNeeds(db);
  const lastBackupAt = (await readFact(db, LAST_BACKUP_FACT)) ?? null;
  const overdue = !lastBackupAt || after(new Date(lastBackupAt), BACKUP_OVERDUE) <= db.now();
  const mailProblem = db.settings.mail && (await lastMailProblem(db));
  const all = [
    ...(await moneyNeeds(db)),
    ...(await feedState(db)).problems.map((problem) =>
      need('feed', 'The score feed needs you', problem),
    ),
    mailProblem &&
      need('mail', 'Mail is not being sent', `${mailProblem}. It is tried again for three days.`),
    overdue &&
      !db.settings.practice &&
      need(
        'backup',
        'A backup is due',
        'The database is the only record of whose the sats are. Run "stackwins backup" every day.',
      ),
    ...ofPools,
    ...(await strandedPools(db)),
  ];
  const needs = all
    .flatMap((each) => each || [])
    .toSorted((a, b) => Number(b.urgent) - Number(a.urgent));
  return { needs, morePools, lastBackupAt };
}

const storedNeeds = async (db: Db) =>
  (await readJsonFact<NeedsView>(db, NEEDS_FACT)) ?? {
    needs: [],
    morePools: 0,
    lastBackupAt: null,
  };

/** Some needs arise only as time passes, so a sweep finds them all, and publishes any change. */
export async function refreshNeeds({ db }: Site) {
  const found = await findNeeds(db.reader());
  if (isDeepStrictEqual(found, await storedNeeds(db.reader()))) return found;
  await db.transaction(async (tx) => {
    await setJsonFact(tx, NEEDS_FACT, found);
    publish(tx, 'admin:needs', 'needs:updated', found);
  });
  return found;
}

export const needsTopic: Topic<NeedsView> = {
  async authorize(_id, viewer) {
    if (!viewer) throw signInRequired();
    if (!viewer.isAdmin) throw forbidden('Only an administrator can do this');
  },
  read: storedNeeds,
};
