import { describe, expect, it, vi } from 'vitest';
import { HOSTNAME, LOOPBACK, loopbackHost } from '#testing/loopback-host.ts';
import { guardedFetch, isPublicAddress, OutboundError } from './outbound.ts';

const host = loopbackHost();
const HOME = `https://${HOSTNAME}/`;
const UNUSABLE = 'did not give a usable answer';
const get = (options, url = HOME) => guardedFetch({ ...host.options, ...options })(new URL(url));

async function refusal(options, url) {
  const error = await get(options, url).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OutboundError);
  return error.message;
}

describe('isPublicAddress', () => {
  it.each(['1.1.1.1', '172.32.0.1', '2606:4700::1111', '::ffff:1.1.1.1'])(
    'allows %s',
    (address) => {
      expect(isPublicAddress(address)).toBe(true);
    },
  );

  it.each([
    ['this machine', '0.0.0.0 127.0.0.1 127.9.9.9 :: ::1'],
    ['private networks', '10.0.0.1 172.16.0.1 192.168.1.1 100.64.0.1 fd00::1 fec0::1'],
    ['link-local addresses', '169.254.0.1 fe80::1'],
    ['groups', '224.0.0.1 255.255.255.255 ff02::1'],
    ['reserved ranges', '192.0.2.1 198.18.0.1 240.0.0.1 2001:db8::1 4000::1'],
    ['IPv4 inside IPv6', '::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 64:ff9b:1::a00:1 2002:a00:1::'],
  ])('refuses %s', (_what, addresses) => {
    expect(addresses.split(' ').filter(isPublicAddress)).toEqual([]);
  });
});

describe('guardedFetch', () => {
  it('reads JSON from the address that it checked, with no second look-up', async () => {
    const resolve = vi.fn(host.options.resolve);
    host.answer = (response) => response.end('{"hello":"there"}');
    expect(await get({ resolve }, `${HOME}path?a=1`)).toEqual({
      status: 200,
      json: { hello: 'there' },
    });
    expect([resolve.mock.calls, host.requests]).toEqual([[[HOSTNAME]], [`${HOME}path?a=1`]]);
  });

  it.each([HOSTNAME, LOOPBACK, '2130706433', '[::ffff:127.0.0.1]'])(
    'does not by default connect to this machine as %s',
    async (name) => {
      expect(await refusal({ mayReach: undefined }, `https://${name}/`)).toMatch(/not a public/);
      expect(host.connections).toBe(0);
    },
  );

  it('refuses a name if any of its addresses is forbidden', async () => {
    const resolve = async () => [LOOPBACK, `::ffff:${LOOPBACK}`];
    expect([await refusal({ resolve }), host.connections]).toEqual(['is not a public host', 0]);
  });

  it('refuses plain HTTP', async () => {
    expect(await refusal({}, `http://${HOSTNAME}/`)).toBe('does not use HTTPS');
    expect(host.connections).toBe(0);
  });

  it('refuses a certificate that is untrusted, or for another name', async () => {
    expect(await refusal({ connection: { port: host.options.connection.port } })).toBe(UNUSABLE);
    expect(await refusal({}, 'https://other.test/')).toBe(UNUSABLE);
    expect([host.connections, host.requests]).toEqual([2, []]);
  });

  it('follows three redirects, and no more', async () => {
    host.answer = (response, { pathname }) => {
      const left = Number(pathname.slice(1));
      if (left === 0) response.end('"here"');
      else response.writeHead([301, 302, 307, 308][left - 1], { location: `/${left - 1}` }).end();
    };
    expect((await get({}, `${HOME}3`)).json).toBe('here');
    expect(await refusal({}, `${HOME}4`)).toBe('redirects too many times');
  });

  it.each([
    [`http://${HOSTNAME}/`, /redirects to a server that does not use HTTPS/],
    ['https://[::ffff:127.0.0.1]/', /redirects to a server that is not a public host/],
  ])('checks a redirect to %s as it did the first address', async (location, reason) => {
    host.answer = (response) => response.writeHead(302, { location }).end();
    expect([await refusal(), host.connections]).toEqual([expect.stringMatching(reason), 1]);
  });

  it('reads the body whatever the status, if it is JSON', async () => {
    host.answer = (response, { search }) => response.writeHead(500).end(search ? '<p>' : '"why"');
    expect(await get()).toEqual({ status: 500, json: 'why' });
    expect(await get({}, `${HOME}?page`)).toEqual({ status: 500, json: undefined });
  });

  it("reaches a private address only for the operator's own provider", async () => {
    const { ca, port } = host.options.connection;
    const localHosts = [{ name: HOSTNAME, host: LOOPBACK, port }];
    expect((await get({ mayReach: undefined, connection: { ca }, localHosts })).status).toBe(200);
    for (const other of ['https://other.test/', `https://${HOSTNAME}:${port}/`])
      expect(await refusal({ mayReach: undefined, localHosts }, other)).toMatch(/not a public/);
  });

  it.each([
    ['half an answer', UNUSABLE, (response) => response.write('1', () => response.destroy())],
    ['too much', 'sent too large an answer', (response) => response.write('1'.repeat(300_000))],
  ])('refuses %s in its own words', async (_what, message, answer) => {
    host.answer = answer;
    expect(await refusal()).toBe(message);
  });

  it.each([
    ['never answers', () => undefined],
    [
      'drips its answer for ever',
      (response) => {
        const drip = setInterval(() => response.write(' '), 10);
        response.on('close', () => clearInterval(drip));
      },
    ],
  ])('gives up on a host that %s', async (_what, answer) => {
    host.answer = answer;
    expect(await refusal({ timeoutMs: 100 })).toBe(UNUSABLE);
  });

  it('gives up on a name that never resolves', async () => {
    const resolve = () => new Promise(() => undefined);
    expect(await refusal({ resolve, timeoutMs: 10 })).toBe(UNUSABLE);
  });
});
