import type { SettingsWithBackend } from '#server/money/lightning/registry.ts';
import { warningsAbout } from '#server/money/lightning/check-node.ts';
import { formatSats } from '#domain/money/sats.ts';
import type { Books } from './database.ts';

import type { Holdings, NodeIdentity } from '#server/money/lightning/node.ts';
import { caution, fault, type Finding, ok } from './finding.ts';

function checkBinding(
  settings: SettingsWithBackend,
  { network, publicKey }: NodeIdentity,
  books: Books | undefined,
) {
  const wanted = `${settings.lightning.name} on ${network}`;
  if (network === 'bitcoin' && !settings.databaseUrl)
    return fault('Mainnet needs PostgreSQL. Set DATABASE_URL.');
  if (!books?.sats || (books.sats === wanted && books.publicKey === publicKey))
    return ok(`It answers, on ${network}.`);
  return books.sats.endsWith(` on ${network}`) && !books.sats.startsWith('practice')
    ? fault('The database belongs to another node. If you have moved, run "stackwins move-node".')
    : fault(`The database holds sats of ${books.sats}. Use a new database for ${wanted}.`);
}

function describeHoldings({ balanceSats, liquidity }: Holdings) {
  if (typeof liquidity === 'object')
    return ok(
      `It can send ${formatSats(liquidity.spendable)}, and has room to receive ${formatSats(liquidity.receivable)}.`,
    );
  return caution(
    `It holds ${formatSats(balanceSats)}, but does not tell its room to receive. See in the node's own screens that there is enough for every entry fee.`,
  );
}

export async function checkLightning(
  settings: SettingsWithBackend,
  books: Books | undefined,
): Promise<Finding[]> {
  const { lightning } = settings;
  if (!lightning.examine) {
    return books?.sats && !books.sats.startsWith('practice')
      ? [fault(`The database holds sats of ${books.sats}. Set LIGHTNING_BACKEND to match.`)]
      : [caution('The sats are play money. For real ones, set LIGHTNING_BACKEND to nwc or lnd.')];
  }
  const { holdings, faults, cautions, ...identity } = await lightning.examine(lightning.settings);
  const warnings = warningsAbout(holdings, {
    owed: books?.owed ?? 0,
    pendingWithdrawals: 0,
  }).filter(({ code }) => code !== 'old_macaroon');
  return [
    checkBinding(settings, identity, books),
    ...(faults.length + cautions.length === 0 ? [ok('It allows all that the site needs.')] : []),
    ...faults.map(fault),
    ...cautions.map(caution),
    describeHoldings(holdings),
    ...warnings.map(({ urgent, message }) => (urgent ? fault : caution)(message)),
  ];
}
