import { forgetChoices } from '../mechanics/choice-lists.ts';
import { poolSizeLimits, readSiteRules } from '#server/platform/site-rules.ts';
import { setupOf } from '#domain/mechanics/registry.ts';
import { planEdit } from '#domain/pools/edit-plan.ts';
import { NO_PICKS, picksLostTo, refuseToClearPicks } from '#domain/pools/held-picks.ts';
import { describeHouseRulesChange } from '#domain/pools/house-rules.ts';
import { JOIN_REFUSALS } from '#domain/pools/joining.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { commissionersOf, may, requireRight } from '#domain/pools/policy.ts';
import { rebaseEdit } from '#domain/pools/stale-edits.ts';
import { isInPlay, statusInPlay } from '#domain/pools/status.ts';
import type { Terms } from '#domain/pools/terms.ts';
import { conflictAt } from '#domain/problem.ts';
import type { PoolEdit } from '#domain/protocol/pool-input.ts';
import { formatNumber } from '#domain/text.ts';
import { showTimes, timeInText } from '#domain/time/timed-text.ts';
import { cancelInvoices } from '#server/money/payments/cancel-invoices.ts';
import { isProtected } from '#server/people/accounts/proof.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { recheckAccess } from '#server/platform/streams/outbox.ts';
import { beginFollowing, followField } from '../fixtures/follow-field.ts';
import { catchUpWithFixtures, fixtureLookup } from '../fixtures/link.ts';
import { returnGifts } from '../gifts/return.ts';
import { noteLocks } from '../lifecycle/reveal.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { loadPoolWithGames, prepareBoard } from '../mechanics/load-pool.ts';
import { announceBoard } from '../mechanics/loaded-pool.ts';
import { resendSheets } from '../picks/sheet.ts';
import { SEAT_PURCHASES } from '../purchases/purchase.ts';
import { announceStandings, tellLobby } from '../records/announce.ts';
import { broadcast } from '../records/broadcast.ts';
import { loadGames } from '../records/games.ts';
import type { Pool } from '../records/pool.ts';
import { changePot } from '../records/pot.ts';
import { applyGameEdits } from './edit-games.ts';
import {
  applySetup,
  beginEdit,
  countHeldPicks,
  editContext,
  everySlot,
  finishEdit,
  logChanges,
} from './edit-steps.ts';

const TERMS_CHANGED = "The pool's terms changed";

/** These terms can still change after the first entry. Each has its wording for the log. */
const OPEN_TERMS: Record<string, (terms: Terms) => string> = {
  name: ({ name }) => `"${name}"`,
  sport: ({ sport }) => `"${sport}"`,
  'week label': ({ week }) => `"${week}"`,
  size: ({ maxParticipants }) => formatNumber(maxParticipants),
  visibility: ({ visibility }) => visibility,
  'entry deadline': ({ entryDeadline }) => (entryDeadline ? timeInText(entryDeadline) : 'none'),
};

const describeChanges = (old: Terms, next: Terms) =>
  Object.entries(OPEN_TERMS).flatMap(([name, show]) =>
    showTimes(show(old)) === showTimes(show(next))
      ? []
      : `Changed the ${name} from ${show(old)} to ${show(next)}`,
  );

/** A larger sponsored prize comes from the creator's balance, and a smaller one goes back to it. */
async function adjustSponsorship(tx: Tx, pool: Pool, prizeSats: number) {
  const extra = prizeSats - pool.sponsoredPrizeAmount;
  if (pool.status === 'awaiting_funding') return;
  if (extra > 0 && (await isProtected(tx, pool.creatorId))) {
    const message =
      'A larger prize comes from your balance. Turn off its protection in Settings first';
    throw conflictAt('balance_protected', 'sponsoredPrizeAmount', message);
  }
  const key = `sponsorship:${pool.id}:${pool.termsVersion}`;
  const kind = extra > 0 ? 'sponsorship' : 'refund';
  await changePot(tx, pool, [{ key, kind, userId: pool.creatorId, sats: Math.abs(extra) }]);
}

async function announceHouseRules(tx: Tx, pool: Pool, editor: Viewer, change: string) {
  await logChanges(tx, pool, editor, [change]);
  await broadcast(tx, {
    poolId: pool.id,
    type: 'house_rules',
    thread: `house-rules:${pool.id}`,
    title: 'The house rules changed',
    message: `${editor.username} changed the house rules of ${pool.name}. Its log says how.`,
  });
}

/** Returns the teams and the deadline, for a pool type that is picked on one sheet. */
const storedSetup = (loaded: LoadedPool) =>
  setupOf(loaded.pool) && (loaded.engine.presentBoard(loaded) as { teams: object[] } | null);

export async function editPool(tx: Tx, poolId: string, editor: Viewer, sent: PoolEdit) {
  const pool = await beginEdit(tx, poolId, editor);
  const before = await loadPoolWithGames(tx, pool, await loadGames(tx, pool.id));
  const setup = storedSetup(before);
  const input = rebaseEdit(sent, { pool, games: before.games, setup });
  const held = input.games || input.setup ? await countHeldPicks(tx, before) : NO_PICKS;
  const { practice } = tx.settings;
  const maxPoolSize = poolSizeLimits(tx.settings, await readSiteRules(tx)).maxPoolSizeOnEdit;
  const plan = planEdit(input, {
    ...editContext(tx, before, editor, held),
    games: before.games,
    maxPoolSize,
    practice,
    fixtureOf: await fixtureLookup(tx, input.poolType ?? pool.poolType, input.games, before.games),
  });
  const changes = describeChanges(pool, plan.terms);
  const houseRules = describeHouseRulesChange(pool.houseRules, plan.terms.houseRules);
  if (plan.newTerms || changes.length > 0 || houseRules) requireRight(editor, 'edit_terms', pool);
  if (plan.terms.sponsoredPrizeAmount !== pool.sponsoredPrizeAmount)
    requireRight(editor, 'fund', pool);

  if (plan.newTerms) {
    pool.termsVersion += 1;
    await cancelInvoices(tx, poolId, TERMS_CHANGED);
    // Those who set the terms need no protection from them, and have links out that should work.
    const sameFee = plan.terms.entryFee === pool.entryFee;
    await returnGifts(tx, pool, TERMS_CHANGED, sameFee ? commissionersOf(pool) : []);
    await adjustSponsorship(tx, pool, plan.terms.sponsoredPrizeAmount);
    announceStandings(tx, pool);
  }
  if (plan.newTiebreaker) pool.tiebreakerAnswer = null;
  const newAudience = plan.terms.visibility !== pool.visibility;
  if (newAudience) tellLobby(tx, pool, 'updated');
  // A gift's link lets its holder in, which in a private pool is for its commissioners to do.
  if (newAudience && plan.terms.visibility === 'private')
    await returnGifts(tx, pool, 'The pool became private', commissionersOf(pool));
  if (newAudience || plan.terms.resultsBy !== pool.resultsBy) recheckAccess(tx, `pool:${poolId}`);
  const newType = plan.terms.poolType !== pool.poolType;
  const newTournament = plan.terms.tournament !== pool.tournament;
  if (newTournament) requireRight(editor, 'edit_terms', pool);
  if (may(editor, 'edit_terms', pool)) Object.assign(pool, plan.terms);
  if (isInPlay(pool.status)) pool.status = statusInPlay(pool);
  if (pool.status === 'full')
    await cancelInvoices(tx, poolId, JOIN_REFUSALS.pool_full, SEAT_PURCHASES);

  if (newType) {
    pool.seeding = null;
    await forgetChoices(tx, poolId);
    await prepareBoard(tx, pool);
  }
  const loaded = newType ? await loadPoolWithGames(tx, pool, before.games) : before;
  if (newType) announceBoard(tx, loaded);
  const locks = noteLocks(loaded);
  const lostGames = await applyGameEdits(tx, loaded, plan.edits, plan.games);
  await catchUpWithFixtures(tx, poolId);
  const setupChanges = await applySetup(tx, loaded, editor, input.setup, held);
  if (newTournament) await beginFollowing(tx, loaded, editor);
  else if (setupChanges.length > 0) await followField(tx, loaded, editor, []);
  if (sent.keepPicks) {
    const sameTeams = sameValue(setup?.teams, storedSetup(loaded)?.teams);
    refuseToClearPicks(picksLostTo(held, sameTeams ? everySlot(loaded) : []), held.exact);
  }
  const lostOptions = await loaded.engine.afterEdit(tx, loaded);
  await resendSheets(tx, loaded, [...new Set([...lostGames, ...lostOptions])]);

  await logChanges(tx, pool, editor, changes);
  if (houseRules) await announceHouseRules(tx, pool, editor, houseRules);
  const scheduleChanges = [...plan.changes, ...setupChanges];
  await finishEdit(tx, loaded, editor, scheduleChanges, locks);
  return pool;
}
