import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

const NEEDED = 'LIGHTNING_BACKEND=lnd needs it';

interface Credential {
  bytes: Buffer;
  /** Names the file that it was read from, unless the setting held the contents themselves. */
  file?: string;
}

/** Accepts a path, or the file's contents in hex or base64. */
const credential = z.string(NEEDED).transform((text, context): Credential => {
  try {
    return { bytes: fs.readFileSync(text), file: path.resolve(text) };
  } catch {
    if (/^(?:[0-9a-f]{2}){16,}$/i.test(text)) return { bytes: Buffer.from(text, 'hex') };
    const encoded = /^(?:[A-Za-z0-9+/]{4}){8,}(?:[A-Za-z0-9+/]{2,3}={0,2})?$/.test(text);
    // A path can look like base64, but no encoded certificate or macaroon starts with a slash.
    if (encoded && !text.startsWith('/')) return { bytes: Buffer.from(text, 'base64') };
    context.addIssue('must be a readable file, or its contents in hex or base64');
    return z.NEVER;
  }
});

export const lndSettings = z
  .object({
    LND_SOCKET: z.string(NEEDED).regex(/^\S+:\d{1,5}$/, 'must be host:port'),
    LND_CERT: credential.optional(),
    LND_MACAROON: credential,
  })
  .transform((env) => ({
    socket: env.LND_SOCKET,
    cert: env.LND_CERT,
    macaroon: env.LND_MACAROON.bytes,
  }));

export type LndSettings = z.output<typeof lndSettings>;
