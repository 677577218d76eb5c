import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import ipaddr from 'ipaddr.js';
import { readUpTo } from './read-up-to.ts';
import { withinTime } from './within-time.ts';

const PATIENCE_MS = 10_000;
const MAX_BYTES = 256_000;

/** Its message is fit to show, and never repeats anything that the other host sent. */
export class OutboundError extends Error {}

export type FetchJson = (url: URL) => Promise<unknown>;

/** Gives the answer's status. Its body is never read. */
export type Post = (url: URL, headers: OutgoingHttpHeaders, body: Buffer) => Promise<number>;

/** The library calls the rest of IPv6 unicast too, though `::7f00:1` can mean this machine. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function isPublicAddress(text: string) {
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

export interface OutboundOptions {
  resolve?: (hostname: string) => Promise<string[]>;
  mayReach?: (address: string) => boolean;
  patienceMs?: number;
  /** Laid over each request's own options. */
  connection?: Pick<https.RequestOptions, 'ca' | 'port'>;
}

const resolveByDns = async (hostname: string) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

async function readJson(response: IncomingMessage): Promise<unknown> {
  if (response.statusCode !== 200) throw new OutboundError('refused the request');
  const text = await readUpTo(response, MAX_BYTES);
  if (text === undefined) throw new OutboundError('sent too large an answer');
  return JSON.parse(text);
}

interface Exchange<Answer> {
  method: 'GET' | 'POST';
  headers: OutgoingHttpHeaders;
  body?: Buffer;
  read(response: IncomingMessage): Promise<Answer> | Answer;
}

/**
 * Asks a host that a user named: over HTTPS, at a public address, with no redirect.
 * The connection is made to the very address that was checked, so a second look-up cannot differ.
 */
async function ask<Answer>(url: URL, exchange: Exchange<Answer>, options: OutboundOptions) {
  const { resolve = resolveByDns, mayReach = isPublicAddress, patienceMs = PATIENCE_MS } = options;
  if (url.protocol !== 'https:') throw new OutboundError('does not use HTTPS');
  const hostname = url.hostname.replace(/^\[|\]$/g, '');
  const literal = ipaddr.isValid(hostname);
  const addresses = literal ? [hostname] : await withinTime(resolve(hostname), patienceMs);
  if (addresses.length === 0 || !addresses.every(mayReach))
    throw new OutboundError('is not a public host');

  const request = https.request({
    method: exchange.method,
    host: addresses.find((address) => ipaddr.IPv4.isValid(address)) ?? addresses[0],
    port: url.port || 443,
    path: url.pathname + url.search,
    servername: literal ? '' : hostname,
    headers: { ...exchange.headers, host: url.host, 'user-agent': 'Stackwins' },
    signal: AbortSignal.timeout(patienceMs),
    agent: false,
    ...options.connection,
  });
  // After the answer has begun, a failure also surfaces where the body is read.
  request.on('error', () => undefined).end(exchange.body);
  try {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    return await exchange.read(response);
  } finally {
    request.destroy();
  }
}

function inOurWords(error: unknown): never {
  throw error instanceof OutboundError ? error : new OutboundError('did not give a usable answer');
}

export function guardedFetch(options: OutboundOptions = {}): FetchJson {
  const headers = { accept: 'application/json' };
  return (url) => ask(url, { method: 'GET', headers, read: readJson }, options).catch(inOurWords);
}

export function guardedPost(options: OutboundOptions = {}): Post {
  const read = ({ statusCode }: IncomingMessage) => statusCode ?? 0;
  return (url, headers, body) =>
    ask(url, { method: 'POST', headers, body, read }, options).catch(inOurWords);
}
