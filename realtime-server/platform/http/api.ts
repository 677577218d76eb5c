import cors from 'cors';
import express, { type Request, type RequestHandler } from 'express';
import { forbidden, invalid, notFound, signInRequired } from '#domain/problem.ts';
import { fieldName, parse } from '#domain/protocol/parse.ts';
import { splitRouteKey, type Method, type Route } from '#domain/protocol/route.ts';
import { ROUTES, type Routes } from '#domain/protocol/routes.ts';
import { sessionToken } from '../../accounts/cookies.ts';
import type { Viewer } from '../../accounts/sessions.ts';
import type { Site } from '../site.ts';
import { answerWallet } from './failures.ts';
import type { Handler, Handlers } from './handlers.ts';
import { handleOnce, idempotencyKeyOf, replayAfterLogout, takesKey } from './idempotency.ts';
import { openApiDocument } from './openapi.ts';
import { isOwnOrigin } from './origin.ts';
import { ROUTE_KEYS } from './route-pattern.ts';
import { sendText } from './send-text.ts';
import { readUpload } from './upload.ts';

function authorize({ access }: Route, viewer: Viewer | null) {
  if (access === 'anyone') return;
  if (!viewer) throw signInRequired();
  if (access === 'admin' && !viewer.isAdmin) throw forbidden('Only an administrator can do this');
}

function jsonBody(request: Request): object {
  const body: unknown = request.body;
  const hasBody = Number(request.headers['content-length']) > 0;
  if (body === undefined && hasBody) throw invalid('body', 'The body must be application/json');
  if (Array.isArray(body)) throw invalid('body', 'The body must be a JSON object');
  return body ?? {};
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

function serve(
  site: Site,
  routeKey: string,
  route: Route,
  handler: Handler<Route>,
): RequestHandler {
  return async (request, response) => {
    const viewer = await site.sessions.viewerOf(sessionToken(request));
    if (viewer) await site.limits.spend('userRequests', viewer.id);
    else await site.limits.spend('visitorRequests', request.ip ?? '');
    const key = takesKey(routeKey, route) ? idempotencyKeyOf(request) : undefined;
    const loggedOut = !viewer && key && route.endsSession;
    const earlier = loggedOut && (await replayAfterLogout(site, request, key));
    if (earlier) return void response.json({ success: true, ...earlier });
    authorize(route, viewer);

    const params = route.params && parse(route.params, request.params);
    const query = route.query && parse(route.query, request.query);
    const body = route.body && parse(route.body, jsonBody(request));
    refuseOthersIds(viewer, params);
    refuseOthersIds(viewer, body);

    // A file is read only once its sender is known, since it is large and costly to parse.
    if (route.upload) await site.limits.spend('uploads', viewer?.id ?? request.ip ?? '');
    const file = route.upload ? await readUpload(request, response) : undefined;
    const handle = (parts: Site) =>
      handler({ site: parts, viewer, params, query, body: file ?? body, request, response });
    const reply = await (key && viewer && !route.keepsOwnKeys
      ? handleOnce(site, { request, route, userId: viewer.id, key, file }, handle)
      : handle(site));
    if (route.contentType) await sendText(response, route.contentType, reply);
    else response.json(route.forWallets ? reply : { success: true, ...reply });
  };
}

export function createApi(site: Site, handlers: Handlers<Routes>) {
  const api = express.Router();

  // LUD-01: a wallet that runs in a browser reads these from another origin. They use no cookie.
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
  const readJson = express.json({ limit: '1mb' });

  api.get('/api/openapi.json', (_request, response) => response.json(openApiDocument()));

  for (const key of ROUTE_KEYS) {
    const { method, path } = splitRouteKey(key);
    const route: Route = ROUTES[key];
    const handler = serve(site, key, route, handlers[key] as unknown as Handler<Route>);
    api[method.toLowerCase() as Lowercase<Method>](
      path,
      route.upload ? [] : [readJson],
      handler,
      route.forWallets ? [answerWallet(site.log)] : [],
    );
  }

  api.use('/api', () => {
    throw notFound('Route');
  });
  return api;
}
