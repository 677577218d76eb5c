import { z } from 'zod';
import { MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { readUpTo } from '#server/platform/outbound.ts';
import type { Site } from '#server/platform/site.ts';

const KEPT_MS = 10 * MINUTE;
const RETRY_MS = MINUTE;
const PATIENCE_MS = 5000;
const MAX_BYTES = 64 * 1024;

const reply = z.object({ USD: z.number().positive(), EUR: z.number().positive() });

async function fetchPrice(url: string) {
  const response = await fetch(url, {
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const text = response.body && (await readUpTo(response.body, MAX_BYTES));
  if (!response.ok) throw new Error(`The price source answered with status ${response.status}`);
  return reply.parse(JSON.parse(text ?? ''));
}

type Price = z.output<typeof reply> | null;

const kept = new WeakMap<Site, { price: Promise<Price>; until: Date }>();

/** The price of a bitcoin is only ever shown. No amount is worked out from it. */
export async function bitcoinPrice(site: Site): Promise<Price> {
  const { settings, db, log } = site;
  if (!settings.priceUrl) return null;
  const [held, now] = [kept.get(site), db.clock.now()];
  if (held && held.until > now) return held.price;
  const price = fetchPrice(settings.priceUrl).catch((err: unknown) => {
    log.warn({ err }, 'The price could not be read');
    kept.set(site, { price: Promise.resolve(null), until: after(now, RETRY_MS) });
    return null;
  });
  kept.set(site, { price, until: after(now, KEPT_MS) });
  return price;
}
