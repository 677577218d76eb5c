import type { Request } from 'express';
import { splitRouteKey } from '#domain/protocol/route.ts';
import { ROUTES, type Routes } from '#domain/protocol/routes.ts';

/** Fewest parameters first, so that `/picks/all` is never read as `/picks/:userId`. */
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
  return (
    known?.path ??
    ['/api/*', '/assets/*'].find((rest) => asked.startsWith(rest.slice(0, -1))) ??
    '/*'
  );
}
