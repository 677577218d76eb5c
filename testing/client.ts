import assert from 'node:assert/strict';
import { splitRouteKey } from '#domain/protocol/route.ts';
import { ROUTES } from '#domain/protocol/routes.ts';
import { connectSocket } from './socket.ts';

const PATTERNS = Object.entries(ROUTES)
  .toSorted(([a], [b]) => a.split(':').length - b.split(':').length)
  .map(([key, route]) => {
    const { method, path } = splitRouteKey(key);
    return { route, pattern: new RegExp(`^${method} ${path.replace(/:\w+/g, '[^/?]+')}(\\?|$)`) };
  });

/** Such as `tiebreakerPick` or `picks.0`, which no message may show outside a quotation. */
const NAME_IN_CODE = /\b[a-z]+[A-Z]|\b[a-z]+\.\d/;

/** Every answer in every test is held to its declared shape, with nothing extra. */
function checkShape(method, path, status, body) {
  if (status !== 200) {
    assert.equal(body.success, false);
    assert.equal(body.error, body.message);
    for (const sentence of [body.message, ...Object.values(body.fields ?? {})])
      assert.doesNotMatch(sentence.replaceAll(/".*"/g, ''), NAME_IN_CODE);
    return;
  }
  const route = PATTERNS.find(({ pattern }) => pattern.test(`${method} ${path}`))?.route;
  const { success: _success, ...rest } = body;
  if (route && !route.forWallets) assert.deepEqual(rest, route.response.parse(rest));
}

/** A route with a `contentType` gives `{ text }`, with any byte order mark kept. */
async function readBody(response) {
  if (response.headers.get('content-type')?.startsWith('application/json')) return response.json();
  return { text: Buffer.from(await response.arrayBuffer()).toString() };
}

/** One browser's worth of cookies, talking to the API. */
export class Client {
  cookies = new Map();

  constructor(url) {
    this.url = url;
  }

  get cookie() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** The same session, talking to another server. */
  at(url) {
    return Object.assign(new Client(url), this, { url });
  }

  /** Answers with the status and body, whatever they are. A string or a Buffer is sent as it stands. */
  async send(method, path, body, headers = {}) {
    const json = body === undefined ? {} : { 'content-type': 'application/json' };
    const response = await fetch(this.url + path, {
      method,
      headers: { ...json, cookie: this.cookie, ...headers },
      ...(body !== undefined && {
        body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
      }),
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      this.cookies.set(name, value);
    }
    const answer = {
      status: response.status,
      body: await readBody(response),
      headers: response.headers,
    };
    checkShape(method, path, answer.status, answer.body);
    return answer;
  }

  async succeed(method, path, body) {
    const answer = await this.send(method, path, body);
    assert.equal(answer.status, 200, `${method} ${path}: ${answer.status} ${answer.body.message}`);
    return answer.body;
  }

  get(path) {
    return this.succeed('GET', path);
  }

  post(path, body) {
    return this.succeed('POST', path, body);
  }

  put(path, body) {
    return this.succeed('PUT', path, body);
  }

  async signIn(route, username, password) {
    const { user } = await this.post(`/api/auth/${route}/username`, { username, password });
    return Object.assign(this, { id: user.id, username: user.username, password });
  }

  async balance() {
    return (await this.get('/api/auth/me')).user.balance;
  }

  async notifications() {
    return (await this.get(`/api/notifications/${this.id}`)).notifications;
  }

  invoice(pool, type = 'entry_fee') {
    return this.post('/api/payments/lightning', { poolId: pool.id, type });
  }

  pay({ invoice }) {
    return this.post('/api/practice/pay', { invoice });
  }

  async deposit(amount) {
    await this.pay(await this.post('/api/payments/lightning', { type: 'deposit', amount }));
  }

  async acceptInvite(creator, pool) {
    const { invite } = await creator.get(`/api/pools/${pool.id}/invite`);
    await this.post(`/api/invites/${invite.code}`);
  }

  async enter(pool) {
    await this.pay(await this.invoice(pool));
  }

  socket(headers = {}) {
    return connectSocket(this.url, { cookie: this.cookie, ...headers });
  }
}
