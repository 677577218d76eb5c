import { isIP } from 'node:net';
import type { Request, RequestHandler } from 'express';
import { splitRouteKey } from '#domain/protocol/route.ts';
import { ROUTES, type Routes } from '#domain/protocol/routes.ts';
import type { Logger } from '../log.ts';

/** Routes with fewer parameters come first, so `/picks/all` is never read as `/picks/:userId`. */
export const ROUTE_KEYS = (Object.keys(ROUTES) as (keyof Routes)[]).toSorted(
  (a, b) => a.split(':').length - b.split(':').length,
);

const declared = ROUTE_KEYS.map((key) => splitRouteKey(key).path);

const PATTERNS = [...new Set(['/api/openapi.json', '/metrics', ...declared])].map((path) => ({
  path,
  form: new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}/?$`, 'i'),
}));

/** Names a request by one of a fixed list, since its own path and query may hold a secret. */
export function routePattern({ originalUrl }: Request): string {
  const [asked = ''] = originalUrl.split('?', 1);
  const known = PATTERNS.find(({ form }) => form.test(asked));
  if (known) return known.path;
  return ['/api/*', '/assets/*'].find((rest) => asked.startsWith(rest.slice(0, -1))) ?? '/*';
}

/** The log says no more of a request than this. A forwarded address may be any text at all. */
export const describeRequest = (request: Request) => ({
  method: request.method,
  route: routePattern(request),
  address: isIP(request.ip ?? '') ? request.ip : undefined,
});

/** Logs a line for each request, except those that are refused, which `answerFailures` logs. */
export const logRequests =
  (log: Logger): RequestHandler =>
  (request, response, next) => {
    const began = performance.now();
    const described = describeRequest(request);
    response.once('close', () => {
      const { statusCode: status, writableFinished } = response;
      const ms = Math.round(performance.now() - began);
      if (!writableFinished) log.debug({ ...described, ms }, 'Request cut short');
      else if (status < 400) log.debug({ ...described, status, ms }, 'Request served');
    });
    next();
  };
