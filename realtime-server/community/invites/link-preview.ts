import { readSiteRules } from '#server/platform/site-rules.ts';
import { PRODUCT_NAME } from '#domain/site-rules.ts';
import escapeHtml from 'escape-html';
import type { Request } from 'express';
import { formatSats } from '#domain/money/sats.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { Problem } from '#domain/problem.ts';
import { formatNumber } from '#domain/text.ts';
import { siteAddress } from '#server/platform/http/origin.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import { invitedPool } from '#server/pools/records/guests.ts';
import type { PoolsSite } from '#server/pools/site.ts';

const POOL_PAGE = /^\/pools\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:\/|$)/;
const INVITE_PAGE = /^\/invite\/([\w-]{1,64})\/?$/;

/** Reads the pool as a visitor, whoever asks, since the preview ends up in other people's chats. */
async function poolAt({ db }: PoolsSite, path: string) {
  const [id, code] = [POOL_PAGE.exec(path)?.[1], INVITE_PAGE.exec(path)?.[1]];
  if (id) return visiblePool(db.reader(), id, null);
  return code ? invitedPool(db.reader(), code) : undefined;
}

/** Returns the Open Graph tags for a shared link, or none if anything fails. */
export async function linkPreview(site: PoolsSite, request: Request): Promise<string> {
  const pool = await poolAt(site, request.path).catch((err: unknown) => {
    if (!(err instanceof Problem)) site.log.warn({ err }, 'A link was served without its preview');
  });
  if (!pool) return '';
  const facts = [
    typeOf(pool).name,
    pool.entryFee > 0 ? `Entry ${formatSats(pool.entryFee)}` : 'Free entry',
    ...(pool.free ? [] : [`Prize Pool ${formatSats(pool.prizePool)}`]),
    `${formatNumber(pool.currentParticipants)} of ${formatNumber(pool.maxParticipants)} entries taken`,
  ];
  const tags = {
    site_name: await readSiteRules(site.db.reader()).then(
      ({ name }) => name,
      () => PRODUCT_NAME,
    ),
    type: 'website',
    title: pool.name,
    description: facts.join(' · '),
    image: `${siteAddress(request, site.settings)}/icons/any-512.png`,
  };
  return Object.entries(tags)
    .map(([name, text]) => `<meta property="og:${name}" content="${escapeHtml(text)}" />`)
    .join('');
}
