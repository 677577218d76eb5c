import { isOpenToSuspended } from '#domain/site-rules.ts';
import cors from 'cors';
import express, { type Request } from 'express';
import { forbidden, notFound, Problem, signInRequired } from '#domain/problem.ts';
import { fieldName, parse } from '#domain/protocol/parse.ts';
import { isChange, type Method, type Route, splitRouteKey } from '#domain/protocol/route.ts';
import { ROUTES, type Routes } from '#domain/protocol/routes.ts';
import type { Site, Viewer } from '../site.ts';
import { sessionToken } from './cookies.ts';
import { answerWallet } from './failures.ts';
import type { Handler, Handlers } from './handlers.ts';
import {
  handleOnce,
  idempotencyKeyOf,
  replayAfterLogout,
  takesIdempotencyKey,
} from './idempotency.ts';
import { openApiDocument } from './openapi.ts';
import { isOwnOrigin } from './origin.ts';
import { asksForLongPage } from './paging.ts';
import { readBody } from './read-body.ts';
import { bodyKindOf, declaredBytes, type IncomingBody, refuseIfGone } from './receive-body.ts';
import { ROUTE_KEYS } from './request-log.ts';
import { sendJsonWithinBudget, sendText } from './send-answer.ts';

function authorize({ access }: Route, viewer: Viewer | null) {
  if (access === 'anyone') return;
  if (!viewer) throw signInRequired();
  if (access === 'admin' && !viewer.isAdmin) throw forbidden('Only an administrator can do this');
}

/** The session alone says who is asking. An id that says otherwise is refused, not ignored. */
function refuseOthersIds(viewer: Viewer | null, input: Record<string, unknown> | undefined) {
  for (const field of ['userId', 'creatorId']) {
    const id = input?.[field];
    if (typeof id !== 'string' || id === '' || id.toLowerCase() === viewer?.id) continue;
    const message = `${fieldName([field])} must be your own`;
    throw forbidden(message, { [field]: message });
  }
}

/** Whatever can refuse a request by its headers comes first, so that its body is never held. */
async function admit(site: Site, routeKey: string, route: Route, request: Request) {
  const viewer = await site.sessions.viewerOf(sessionToken(request));
  const caller = viewer?.id ?? request.ip ?? '';
  await site.limits.spend(viewer ? 'userRequests' : 'visitorRequests', caller);
  const kind = bodyKindOf(route);
  if (declaredBytes(request) > kind.maxBytes) throw kind.tooLarge();

  const key = takesIdempotencyKey(routeKey, route) ? idempotencyKeyOf(request) : undefined;
  const mayBeRepeat = key && route.endsSession;
  if (!mayBeRepeat) authorize(route, viewer);
  if (viewer?.suspension && isChange(routeKey) && !isOpenToSuspended(routeKey))
    throw new Problem(403, 'suspended', `Your account is suspended: "${viewer.suspension}"`);
  const params = route.params && parse(route.params, request.params);
  const query = route.query && parse(route.query, request.query);
  refuseOthersIds(viewer, params);
  if (route.upload) await site.limits.spend('uploads', caller);
  return { viewer, caller, kind, key, params, query };
}

type Admitted = Awaited<ReturnType<typeof admit>>;

function serve(site: Site, routeKey: string, route: Route, handler: Handler<Route>) {
  const { bodies, parsing, reads, answers } = site.capacity;

  async function replyTo({ viewer, caller, key, params, query }: Admitted, incoming: IncomingBody) {
    const { request, response } = incoming;
    const { body, file } = await readBody(parsing, route, caller, incoming);
    const loggedOut = !viewer && key && route.endsSession;
    const earlier = loggedOut && (await replayAfterLogout(site, request, key));
    if (earlier) return earlier;
    authorize(route, viewer);
    refuseOthersIds(viewer, body);

    const handle = (parts: Site) =>
      handler({ site: parts, viewer, params, query, body: file ?? body, request, response });
    if (key && viewer && !route.keepsOwnKeys)
      return handleOnce(site, { request, route, userId: viewer.id, key, file }, handle);
    if (!route.costly && !asksForLongPage(query)) return handle(site);
    return reads.take(caller, () => {
      refuseIfGone(request);
      return handle(site);
    });
  }

  return async (request: Request, response: express.Response) => {
    const admitted = await admit(site, routeKey, route, request);
    const { viewer, caller, kind } = admitted;
    // Everyone who is signed out has one share between them, from however many addresses.
    const hold = { caller: viewer?.id ?? 'visitors', bytes: 0, cutShort: undefined };
    try {
      const reply = await replyTo(admitted, { request, response, kind, budget: bodies, hold });
      if (route.contentType) await sendText(response, route.contentType, reply);
      else if (route.forWallets) response.json(reply);
      else if (request.method !== 'GET') response.json({ success: true, ...reply });
      else sendJsonWithinBudget(response, { success: true, ...reply }, answers, caller);
    } finally {
      bodies.release(hold);
    }
  };
}

export function createApi<Parts extends Site>(site: Parts, handlers: Handlers<Routes, Parts>) {
  const api = express.Router();

  // A wallet in a browser reads these routes from another origin (LUD-01). They use no cookie.
  const walletPaths = ROUTE_KEYS.filter((key) => (ROUTES[key] as Route).forWallets).map(
    (key) => splitRouteKey(key).path,
  );
  api.all(walletPaths, cors({ methods: 'GET' }));

  api.use('/api', (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (request.method === 'GET' || isOwnOrigin(request, site.settings)) return next();
    throw forbidden(
      "This page's address is not the site's own. The operator sets it in PUBLIC_URL",
    );
  });

  api.get('/api/openapi.json', (_request, response) => response.json(openApiDocument()));

  // Express tries each route in turn, so the few that crowds save their picks with come first.
  const isPut = (key: string) => Number(key.startsWith('PUT '));
  for (const key of ROUTE_KEYS.toSorted((a, b) => isPut(b) - isPut(a))) {
    const { method, path } = splitRouteKey(key);
    const route: Route = ROUTES[key];
    const handler = serve(site, key, route, handlers[key] as unknown as Handler<Route>);
    const onFailure = route.forWallets ? [answerWallet(site.log)] : [];
    api[method.toLowerCase() as Lowercase<Method>](path, handler, onFailure);
  }

  api.use('/api', () => {
    throw notFound('Route');
  });
  return api;
}
