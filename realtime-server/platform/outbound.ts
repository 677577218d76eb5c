import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import ipaddr from 'ipaddr.js';
import { withinTime } from './clock.ts';
import { errorCode } from './errors.ts';
import { parseJsonOrUndefined } from './http/read-body.ts';

/** Returns the text of another host's answer, or undefined as soon as it passes the limit. */
export async function readUpTo(body: AsyncIterable<Uint8Array>, maxBytes: number) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

const TIMEOUT_MS = 10_000;
const MAX_BYTES = 256_000;
const MAX_REDIRECTS = 3;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Its message is fit to show, and never repeats anything that the other host sent. */
export class OutboundError extends Error {}

/** The name has no address at all, which is what a misspelt one comes to. */
export class UnknownHost extends OutboundError {}

/** The body is read whatever the status. `json` is undefined if it is something else. */
export type FetchJson = (url: URL) => Promise<{ status: number; json: unknown }>;

/** Gives the answer's status. Its body is never read. */
export type PostToHost = (url: URL, headers: OutgoingHttpHeaders, body: Buffer) => Promise<number>;

/** The library calls other IPv6 ranges unicast too, though `::7f00:1` can mean this machine. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export function isPublicAddress(text: string) {
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

export interface OutboundOptions {
  resolve?: (hostname: string) => Promise<string[]>;
  mayReach?: (address: string) => boolean;
  timeoutMs?: number;
  /** Lists the names that the operator runs on a private network, and where each is served. */
  localHosts?: { name: string; host: string; port: number }[];
  /** These override each request's own options. */
  connection?: Pick<https.RequestOptions, 'ca' | 'port'>;
}

const resolveByDns = async (hostname: string) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

async function readJson(response: IncomingMessage) {
  const { statusCode: status = 0, headers } = response;
  if (REDIRECTS.includes(status) && headers.location) return { location: headers.location };
  const text = await readUpTo(response, MAX_BYTES);
  // A missing page is often a large one, and its status says all that matters.
  if (text === undefined && status === 200) throw new OutboundError('sent too large an answer');
  return { status, json: parseJsonOrUndefined(text ?? '') };
}

interface Exchange<Answer> {
  method: 'GET' | 'POST';
  headers: OutgoingHttpHeaders;
  body?: Buffer;
  /** The exchange is given up at this time, in milliseconds since 1970. */
  deadline: number;
  read(response: IncomingMessage): Promise<Answer> | Answer;
}

const deadlineFor = ({ timeoutMs = TIMEOUT_MS }: OutboundOptions) => Date.now() + timeoutMs;

const timeUntil = (deadline: number) => Math.max(0, deadline - Date.now());

/** Returns a public address. The connection goes to this very one, with no second look-up. */
async function locate(hostname: string, deadline: number, options: OutboundOptions) {
  const { resolve = resolveByDns, mayReach = isPublicAddress } = options;
  const addresses = ipaddr.isValid(hostname)
    ? [hostname]
    : await withinTime(resolve(hostname), timeUntil(deadline)).catch((error: unknown) => {
        throw errorCode(error) === 'ENOTFOUND' ? new UnknownHost('does not exist') : error;
      });
  if (addresses.length === 0 || !addresses.every(mayReach))
    throw new OutboundError('is not a public host');
  return addresses.find((address) => ipaddr.IPv4.isValid(address)) ?? addresses[0];
}

/** Asks a host that a user named: over HTTPS, and at a public address. */
async function ask<Answer>(url: URL, exchange: Exchange<Answer>, options: OutboundOptions) {
  if (url.protocol !== 'https:') throw new OutboundError('does not use HTTPS');
  const hostname = url.hostname.replace(/^\[|\]$/g, '');
  const local = options.localHosts?.find(({ name }) => name === url.host);

  const request = https.request({
    method: exchange.method,
    host: local?.host ?? (await locate(hostname, exchange.deadline, options)),
    port: local?.port ?? (url.port || 443),
    path: url.pathname + url.search,
    servername: ipaddr.isValid(hostname) ? '' : hostname,
    headers: { ...exchange.headers, host: url.host, 'user-agent': 'Stackwins' },
    signal: AbortSignal.timeout(timeUntil(exchange.deadline)),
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

function asOutboundError(error: unknown): never {
  throw error instanceof OutboundError ? error : new OutboundError('did not give a usable answer');
}

/** Each redirect is checked as the first address was, and all of them share one time limit. */
async function followRedirects(first: URL, options: OutboundOptions) {
  const headers = { accept: 'application/json' };
  const get = { method: 'GET', headers, deadline: deadlineFor(options), read: readJson } as const;
  for (let url = first, redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const answer = await ask(url, get, options).catch((error: unknown) => {
      // The name that the user typed was right, so they must not be told to check it.
      if (redirects === 0 || !(error instanceof OutboundError)) throw error;
      throw new OutboundError(`redirects to a server that ${error.message}`);
    });
    if (answer.location === undefined) return answer;
    url = new URL(answer.location, url);
  }
  throw new OutboundError('redirects too many times');
}

export function guardedFetch(options: OutboundOptions = {}): FetchJson {
  return (url) => followRedirects(url, options).catch(asOutboundError);
}

export function guardedPost(options: OutboundOptions = {}): PostToHost {
  const read = ({ statusCode }: IncomingMessage) => statusCode ?? 0;
  return (url, headers, body) => {
    const post = { method: 'POST', headers, body, read, deadline: deadlineFor(options) } as const;
    return ask(url, post, options).catch(asOutboundError);
  };
}
