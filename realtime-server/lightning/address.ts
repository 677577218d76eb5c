import { z } from 'zod';
import { formatSats } from '#domain/money/sats.ts';
import { invalid, Problem } from '#domain/problem.ts';
import { OutboundError } from '../platform/outbound.ts';
import type { Site } from '../platform/site.ts';
import { decodeInvoice, readPayable, type Payable } from './read-invoice.ts';

const payRequest = z.object({
  tag: z.literal('payRequest'),
  callback: z.url(),
  minSendable: z.number(),
  maxSendable: z.number(),
});

const payResponse = z.object({ pr: z.string().max(7089) });

const refuse = (reason: string) => invalid('lightningAddress', reason);

async function ask<Answer>(
  { fetchJson }: Site,
  url: URL,
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  const answer = await fetchJson(url).catch((error: unknown) => {
    throw error instanceof OutboundError
      ? refuse(`The server of that Lightning address ${error.message}`)
      : error;
  });
  const { data } = schema.safeParse(answer);
  if (!data) throw refuse('That Lightning address does not exist, or does not take this payment');
  return data;
}

/** LUD-16: what the owner of an address is willing to receive. */
export function lookUpAddress(site: Site, address: string) {
  const [name, domain] = address.split('@');
  const url = `https://${domain}/.well-known/lnurlp/${name}`;
  if (!URL.canParse(url)) throw refuse('A Lightning address looks like name@example.com');
  return ask(site, new URL(url), payRequest);
}

/** LUD-06: an invoice from the address's owner, for exactly this amount. */
export async function invoiceFromAddress(
  site: Site,
  address: string,
  sats: number,
): Promise<Payable> {
  const { callback, minSendable, maxSendable } = await lookUpAddress(site, address);
  const millisats = sats * 1000;
  if (millisats < minSendable || millisats > maxSendable) {
    const range = `${formatSats(Math.ceil(minSendable / 1000))} to ${formatSats(Math.floor(maxSendable / 1000))}`;
    throw invalid('amount', `That Lightning address takes from ${range}`);
  }

  const url = new URL(callback);
  url.searchParams.set('amount', String(millisats));
  const { pr } = await ask(site, url, payResponse);
  try {
    const payable = readPayable(pr, site.node, site.clock.now());
    if (decodeInvoice(pr)?.millisats !== BigInt(millisats))
      throw refuse('That invoice is for another amount');
    return payable;
  } catch (error) {
    throw error instanceof Problem
      ? refuse(`That Lightning address sent a bad invoice. ${error.message}`)
      : error;
  }
}
