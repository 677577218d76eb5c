import { reasonOf } from '#server/platform/errors.ts';
import type { Settings } from '#server/platform/settings.ts';
import { caution, fault, type Finding, ok } from './finding.ts';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { z } from 'zod';

const PATIENCE_MS = 10_000;

const ADVICE: [RegExp, string][] = [
  [/ENOTFOUND|EAI_AGAIN/, "Point the name's DNS record at this server."],
  [
    /certificate|SSL|TLS/i,
    'The proxy has no valid certificate for this name. Caddy gets one once the DNS record is right and ports 80 and 443 are open.',
  ],
];

function adviceOn(error: unknown) {
  const reason = reasonOf(error instanceof Error && error.cause ? error.cause : error);
  const advice = ADVICE.find(([pattern]) => pattern.test(reason))?.[1];
  return `(${reason}). ${advice ?? 'Start the server and its proxy, and open their ports.'}`;
}

const health = z.object({ success: z.boolean(), message: z.string().optional() });

async function checkHealth(url: string, { host, port }: Settings) {
  const response = await fetch(`${url}/api/health`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const answer = health.safeParse(await response.json().catch(() => undefined)).data;
  if (answer?.success) return ok(`${url} answers.`);
  if (answer) return fault(`${url} answers, but is not healthy: ${answer.message}.`);
  return fault(
    `${url} answers with status ${response.status}, and not as Stackwins. Start the server, and have the proxy pass every path to ${host}:${port}.`,
  );
}

/** Socket.IO speaks first, so one message shows that the whole way is open. */
async function checkWebSocket(url: string) {
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`,
    { origin: url },
  );
  try {
    await once(socket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return ok('A WebSocket gets through.');
  } catch (error) {
    return fault(
      `A WebSocket does not get through (${reasonOf(error)}), so no page would load. Have the proxy pass the Upgrade and Connection headers, and restart the server if PUBLIC_URL has changed.`,
    );
  } finally {
    socket.on('error', () => undefined).terminate();
  }
}

function checkSettings({ publicUrl, https, trustedProxies, practice }: Settings) {
  if (!https) {
    const why = publicUrl
      ? 'Wallets refuse plain HTTP, and it exposes passwords.'
      : 'Only this machine can use the site.';
    return [
      (practice ? caution : fault)(
        `${why} Put a proxy in front, and set PUBLIC_URL to its https address.`,
      ),
    ];
  }
  return trustedProxies > 0
    ? []
    : [caution("All visitors would share the proxy's rate limits. Set TRUST_PROXY=1.")];
}

export async function checkPublicAddress(settings: Settings): Promise<Finding[]> {
  const { publicUrl: url } = settings;
  const findings = checkSettings(settings);
  if (!url) return findings;
  const reached = await checkHealth(url, settings).catch((error: unknown) =>
    fault(`${url} cannot be reached ${adviceOn(error)}`),
  );
  return [...findings, reached, ...(reached.verdict === 'ok' ? [await checkWebSocket(url)] : [])];
}
