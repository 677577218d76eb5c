import { z } from 'zod';
import { signedIn, siteInvite, typedPassword } from './accounts.ts';
import { hex32, isoTime } from './fields.ts';
import type { RouteTable } from './route.ts';

const hex = (pattern: RegExp, error: string) => z.string().toLowerCase().regex(pattern, error);

export const walletLoginRoutes = {
  'POST /api/auth/lightning/init': {
    summary: 'Start a Lightning sign-in, and tie it to this browser with a cookie',
    access: 'anyone',
    response: z.object({
      qrCode: z.string().describe('An image, as a data URL'),
      lnurl: z.string(),
      k1: z.string(),
      expiresAt: isoTime,
    }),
  },
  'GET /api/auth/lightning/callback': {
    summary: 'Where a wallet sends its signature (LUD-04)',
    access: 'anyone',
    forWallets: true,
    query: z.object({
      k1: hex32,
      key: hex(/^0[23][0-9a-f]{64}$/, 'key must be a compressed public key, in hexadecimal'),
      sig: hex(/^(?:[0-9a-f]{2}){8,80}$/, 'sig must be a DER signature, in hexadecimal'),
    }),
    response: z.object({ status: z.literal('OK') }),
  },
  'POST /api/auth/lightning/complete': {
    summary: 'Start the session, in the browser that asked, once the wallet has signed',
    access: 'anyone',
    body: z.object({ k1: hex32, invite: siteInvite }),
    response: signedIn,
  },
  'POST /api/auth/lightning/link': {
    summary: 'Let the wallet that has signed log in to my account',
    access: 'user',
    body: z.object({ k1: hex32, password: typedPassword }),
    response: signedIn,
  },
  'POST /api/auth/lightning/unlink': {
    summary: 'Stop my wallet from logging in, and end every other session',
    access: 'user',
    body: z.object({ password: typedPassword }),
    response: signedIn,
  },
} as const satisfies RouteTable;
