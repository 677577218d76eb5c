import { z } from 'zod';
import { NOT_AN_ADDRESS, urlOfAddress } from '#domain/money/destinations.ts';
import { formatSats } from '#domain/money/sats.ts';
import { invalid, Problem } from '#domain/problem.ts';
import { excerptOf } from '#domain/protocol/fields.ts';
import { OutboundError, UnknownHost } from '#server/platform/outbound.ts';
import type { MoneySite } from '../site.ts';
import { decodeInvoice, MAX_INVOICE_LENGTH, readPayable } from './read-invoice.ts';

const payRequest = z.object({
  tag: z.literal('payRequest'),
  callback: z.url(),
  minSendable: z.number(),
  maxSendable: z.number(),
});

const payResponse = z.object({ pr: z.string().max(MAX_INVOICE_LENGTH) });

const refusal = z.object({ status: z.string().regex(/^error$/i), reason: z.string().min(1) });

const otherKindOfCode = z.object({ tag: z.enum(['withdrawRequest', 'login', 'channelRequest']) });

const refuse = (reason: string) => invalid('lightningAddress', reason);

const TRY_ANOTHER_WAY = 'Try again later, or use an invoice';
const NO_SUCH_PAGE = [404, 410];

/** Asks the address's provider. Users see nothing of its answer but the reason for a refusal. */
async function ask({ fetchJson }: MoneySite, url: URL, namedBy: 'user' | 'provider') {
  const answer = await fetchJson(url).catch((error: unknown) => {
    if (error instanceof UnknownHost && namedBy === 'user')
      throw refuse(`There is no server called ${url.hostname}. Check the address's spelling`);
    if (error instanceof OutboundError)
      throw refuse(`The provider ${url.hostname} ${error.message}. ${TRY_ANOTHER_WAY}`);
    throw error;
  });
  const reason = refusal.safeParse(answer.json).data?.reason;
  if (reason) throw refuse(`The provider ${url.hostname} says: "${excerptOf(reason)}"`);
  return answer;
}

function brokenProvider({ hostname }: URL, status: number) {
  const fault = status >= 400 ? `is not working (error ${status})` : 'did not give a usable answer';
  return refuse(`The provider ${hostname} ${fault}. ${TRY_ANOTHER_WAY}`);
}

/** Asks what the owner of an address or a pay code is willing to receive (LUD-06 and LUD-16). */
export async function lookUpAddress(site: MoneySite, address: string) {
  const url = urlOfAddress(address);
  if (!url) throw refuse(NOT_AN_ADDRESS);
  const { status, json } = await ask(site, url, 'user');
  const terms = payRequest.safeParse(json).data;
  if (terms) return terms;
  if (otherKindOfCode.safeParse(json).success)
    throw refuse('That code is not one that takes payments. Use the one for receiving');
  if (NO_SUCH_PAGE.includes(status))
    throw refuse(`${url.hostname} does not know that Lightning address. Check its spelling`);
  throw brokenProvider(url, status);
}

/** Returns where to ask for an invoice, if the address takes this amount. */
export async function checkAddress(site: MoneySite, address: string, sats: number) {
  const { callback, minSendable, maxSendable } = await lookUpAddress(site, address);
  if (sats * 1000 >= minSendable && sats * 1000 <= maxSendable) return new URL(callback);
  const [least, most] = [Math.ceil(minSendable / 1000), Math.floor(maxSendable / 1000)];
  const range =
    least === most
      ? `exactly ${formatSats(least)}`
      : `from ${formatSats(least)} to ${formatSats(most)}`;
  throw invalid('amount', `That Lightning address takes ${range}`);
}

/** Fetches an invoice from the address's owner, and checks that it is for exactly this amount. */
export async function invoiceFromAddress(site: MoneySite, address: string, sats: number) {
  const url = await checkAddress(site, address, sats);
  url.searchParams.set('amount', String(sats * 1000));
  const { status, json } = await ask(site, url, 'provider');
  const invoice = payResponse.safeParse(json).data?.pr;
  if (invoice === undefined) throw brokenProvider(url, status);
  try {
    const payable = readPayable(invoice, site.node, site.clock.now());
    if (decodeInvoice(invoice)?.millisats !== BigInt(sats * 1000))
      throw refuse('That invoice is for another amount');
    return payable;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw refuse(`That Lightning address sent a bad invoice. ${error.message}`);
  }
}
