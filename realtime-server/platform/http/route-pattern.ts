import type { Request } from 'express';
import { splitRouteKey } from '#domain/protocol/route.ts';
import { ROUTES } from '#domain/protocol/routes.ts';

const declared = Object.keys(ROUTES).map((key) => splitRouteKey(key).path);

// Fewest parameters first, as they are routed.
const PATTERNS = [...new Set([...declared, '/api/openapi.json', '/metrics'])]
  .toSorted((a, b) => a.split(':').length - b.split(':').length)
  .map((path) => ({ path, form: new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}/?$`, 'i') }));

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
