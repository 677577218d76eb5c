import { LOOPBACK_HOSTS } from '#server/platform/http/origin.ts';

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** Opens one connection, which carries many mails. The library is loaded only if there are any. */
export async function openTransport(smtpUrl: string) {
  const { createTransport } = await import('nodemailer');
  const url = new URL(smtpUrl);
  // A password never crosses the network unencrypted, unless the address itself says that it may.
  const guarded = url.password && !LOOPBACK_HOSTS.has(url.hostname) && { requireTLS: true };
  for (const [name, value] of Object.entries({
    ...TIMEOUTS,
    ...guarded,
    pool: true,
    maxConnections: 1,
    maxRequeues: 0,
  }))
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  return createTransport(url.href);
}
