import type { Actor } from '#server/platform/site.ts';
import { recordAction } from '#server/people/admin-log.ts';
import { invalid } from '#domain/problem.ts';
import { announceSite } from '#server/platform/streams/outbox.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { describeDepositCap } from '#domain/site-rules.ts';
import type { EditableSite } from '#domain/protocol/console.ts';
import {
  forgetFact,
  readFact,
  setFact,
  setFactIfAbsent,
  setJsonFact,
} from '#server/platform/site-facts.ts';
import { INVITE_FACT, readSiteRules, RULES_FACT, TERMS_FACT } from '#server/platform/site-rules.ts';
import { newInviteCode } from '#server/pools/records/guests.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import { isDeepStrictEqual } from 'node:util';

export async function readEditableSite(db: Db): Promise<EditableSite> {
  return { ...(await readSiteRules(db)), terms: (await readFact(db, TERMS_FACT)) ?? null };
}

export const replaceSiteInvite = (tx: Tx) => setFact(tx, INVITE_FACT, newInviteCode());

const REGISTRATION = { open: 'open', invite: 'by invite', closed: 'closed' };

const DESCRIPTIONS: Record<keyof EditableSite, (site: EditableSite) => string> = {
  name: ({ name }) => `Named the site ${name}`,
  contact: ({ contact }) => (contact ? `Set the contact to ${contact}` : 'Removed the contact'),
  ageNotice: ({ ageNotice }) =>
    ageNotice ? `Set the age notice to: ${ageNotice}` : 'Removed the age notice',
  terms: ({ terms }) => (terms ? 'Changed the terms' : 'Removed the terms'),
  registration: ({ registration }) => `Made registration ${REGISTRATION[registration]}`,
  poolCreators: ({ poolCreators }) =>
    `Let ${poolCreators === 'everyone' ? 'everyone' : 'only approved people'} create pools`,
  largestPool: ({ largestPool }) =>
    largestPool
      ? `Limited pools to ${countOf(largestPool, 'entry', 'entries')}`
      : 'Removed the limit on pools',
  depositCap: ({ depositCap }) =>
    depositCap
      ? `Capped deposits at ${describeDepositCap(depositCap)}`
      : 'Removed the cap on deposits',
};

/** Only what is sent changes, so that a form left open cannot undo another administrator's work. */
export async function changeSite(tx: Tx, admin: Actor, change: Partial<EditableSite>) {
  const { maxPoolSize = Infinity } = tx.settings;
  if ((change.largestPool ?? 0) > maxPoolSize)
    throw invalid(
      'largestPool',
      `The server's MAX_POOL_SIZE allows at most ${formatNumber(maxPoolSize)}`,
    );
  await tx.lock(RULES_FACT);
  const before = await readEditableSite(tx);
  const site = { ...before, ...change };
  site.terms ||= null;
  const { terms, ...rules } = site;
  await setJsonFact(tx, RULES_FACT, rules);
  await (terms ? setFact(tx, TERMS_FACT, terms) : forgetFact(tx, TERMS_FACT));
  await setFactIfAbsent(tx, INVITE_FACT, newInviteCode());
  for (const name of Object.keys(DESCRIPTIONS) as (keyof EditableSite)[]) {
    if (isDeepStrictEqual(before[name], site[name])) continue;
    // The log keeps each wording, so that it can be shown what the terms said on any day.
    const details = name === 'terms' ? (terms ?? undefined) : undefined;
    await recordAction(tx, admin, DESCRIPTIONS[name](site), { details });
  }
  announceSite(tx);
}
