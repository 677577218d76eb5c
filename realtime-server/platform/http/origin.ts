import type { IncomingMessage } from 'node:http';
import type { Settings } from '../settings.ts';

export const LOOPBACK_HOSTS = new Set(['localhost', '127.0.0.1', '[::1]']);

/** Browsers always name the page behind a write or a socket. Scripts name none, and may pass. */
export function isOwnOrigin({ headers, socket }: IncomingMessage, { publicUrl }: Settings) {
  const { origin, host } = headers;
  if (origin === undefined) return true;
  if (publicUrl) return origin === publicUrl;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  // Another port on this machine is another site. `host` covers a forwarded port.
  const ourPort = page.host === host || Number(page.port || 80) === socket.localPort;
  return page.protocol === 'http:' && LOOPBACK_HOSTS.has(page.hostname) && ourPort;
}

/** Returns the address to put in links. Without `PUBLIC_URL`, the site is only reached locally. */
export function siteAddress({ headers, socket }: IncomingMessage, { publicUrl }: Settings) {
  const asked = `http://${headers.host}`;
  const local = URL.canParse(asked) && LOOPBACK_HOSTS.has(new URL(asked).hostname);
  return publicUrl ?? (local ? new URL(asked).origin : `http://localhost:${socket.localPort}`);
}
