import { formatSats } from '#domain/money/sats.ts';
import { isDeepStrictEqual } from 'node:util';
import { readJsonFact, setJsonFact } from '#server/platform/site-facts.ts';
import { Db } from '#server/platform/database/database.ts';
import { liquidityWarnings, type NodeWarning } from '#domain/money/liquidity.ts';
import { notifyAdmins } from '#server/people/notifications/notify.ts';
import { reasonOf } from '#server/platform/errors.ts';
import type { MoneySite } from '../site.ts';
import type { Holdings } from './node.ts';

/** The node's holdings are measured against these figures from an audit. */
interface Debts {
  owed: number;
  pendingWithdrawals: number;
}

const OLD_MACAROON: NodeWarning = {
  code: 'old_macaroon',
  urgent: false,
  message:
    "The macaroon does not allow ListChannels, so the site cannot tell how much of the node's " +
    'balance can be spent. Payments work as before. Bake a new one, as Going live describes.',
};

const SHORTFALL: NodeWarning = {
  code: 'shortfall',
  urgent: true,
  message: "The node's channels hold less than is owed, so some withdrawals would fail.",
};

const lowBudget = (sats: number): NodeWarning => ({
  code: 'low_budget',
  urgent: false,
  message: `The wallet lets the site spend only ${formatSats(sats)} more, which is less than players are owed. Raise the connection's budget.`,
});

export function warningsAbout(holdings: Holdings, debts: Debts): NodeWarning[] {
  const { balanceSats, liquidity, budgetSats = Infinity } = holdings;
  const owed = debts.owed - debts.pendingWithdrawals;
  return [
    ...(balanceSats < owed ? [SHORTFALL] : []),
    ...(budgetSats < owed ? [lowBudget(budgetSats)] : []),
    ...(liquidity === 'forbidden' ? [OLD_MACAROON] : []),
    ...(typeof liquidity === 'object' ? liquidityWarnings(liquidity, owed) : []),
  ];
}

/** Returns what the node holds and can move, with anything that its operator should act on. */
export async function checkNode({ node }: MoneySite, debts: Debts) {
  try {
    const holdings = await node.holdings();
    return {
      nodeBalance: holdings.balanceSats,
      liquidity: typeof holdings.liquidity === 'object' ? holdings.liquidity : null,
      warnings: warningsAbout(holdings, debts),
    };
  } catch (error) {
    const message = `The node cannot be used, so payments wait. ${reasonOf(error)}.`;
    const warnings = [{ code: 'unreachable', urgent: true, message }];
    return { nodeBalance: null, liquidity: null, warnings };
  }
}

const WARNINGS_FACT = 'node_warning_list';

export const lastNodeWarnings = async (db: Db) =>
  (await readJsonFact<NodeWarning[]>(db, WARNINGS_FACT)) ?? [];

/** Tells the administrators of each warning once, and again only if it goes and comes back. */
export async function reportWarnings(site: MoneySite, warnings: NodeWarning[]) {
  await site.db.transaction(async (tx) => {
    const told = await lastNodeWarnings(tx);
    if (isDeepStrictEqual(told, warnings)) return;
    await setJsonFact(tx, WARNINGS_FACT, warnings);
    const codes = warnings.map(({ code }) => code);
    if (codes.every((code) => told.some((earlier) => earlier.code === code))) return;
    const message = warnings.map((warning) => warning.message).join(' ');
    site.log.warn({ codes }, message);
    await notifyAdmins(tx, {
      type: 'node_warning',
      thread: 'node_warning',
      title: 'The Lightning node needs attention',
      message,
    });
  });
}
