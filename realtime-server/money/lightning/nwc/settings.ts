import { secp256k1 } from '@noble/curves/secp256k1.js';
import { z } from 'zod';

const MAX_RELAYS = 10;
const key = z
  .string()
  .regex(/^[0-9a-f]{64}$/i)
  .toLowerCase();
const parts = z.object({
  scheme: z.enum(['nostr+walletconnect:', 'nostrwalletconnect:']),
  walletKey: key,
  secret: key.refine((hex) => secp256k1.utils.isValidSecretKey(Buffer.from(hex, 'hex'))),
  relays: z
    .array(z.url({ protocol: /^wss?$/ }))
    .min(1)
    .max(MAX_RELAYS),
});

const FAULTS = {
  scheme: 'must begin with nostr+walletconnect://',
  walletKey: "must have the wallet's key after nostr+walletconnect://",
  secret:
    'must have a secret of 64 hexadecimal digits. In a shell, put it in quotes, since it holds an &',
  relays: `must name from 1 to ${MAX_RELAYS} relays, each beginning with wss:// or ws://`,
};

/** The messages never quote the setting, since its secret can spend the wallet. */
const connectionString = z
  .string('LIGHTNING_BACKEND=nwc needs it')
  .trim()
  .transform((text, context) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    const read = parts.safeParse({
      scheme: url?.protocol,
      walletKey: url?.host || url?.pathname,
      secret: url?.searchParams.get('secret'),
      relays: url?.searchParams.getAll('relay'),
    });
    if (read.success) return read.data;
    context.addIssue(FAULTS[read.error.issues[0]?.path[0] as keyof typeof FAULTS]);
    return z.NEVER;
  });

export const nwcSettings = z.object({ NWC_URL: connectionString }).transform((env) => env.NWC_URL);
export type NwcSettings = z.output<typeof nwcSettings>;
