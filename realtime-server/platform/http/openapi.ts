import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject } from 'zod-openapi';
import { type Route, splitRouteKey } from '#domain/protocol/route.ts';
import { ROUTES } from '#domain/protocol/routes.ts';
import { SESSION_COOKIE } from './cookies.ts';
import { keyHeader, takesIdempotencyKey } from './idempotency.ts';
import manifest from '../../../package.json' with { type: 'json' };

const failure = z
  .object({
    success: z.literal(false),
    code: z.string(),
    error: z.string(),
    message: z.string(),
    fields: z.record(z.string(), z.string()).optional(),
  })
  .meta({ id: 'Failure' });

const walletFailure = z.object({ status: z.literal('ERROR'), reason: z.string() });

const asJson = (schema: z.ZodType) => ({ content: { 'application/json': { schema } } });

const asText = (type: string) => ({ content: { [type]: { schema: z.string() } } });

const A_FILE = { description: 'The file itself, up to 5 MB', content: { '*/*': {} } };

function operation(key: string, route: Route): ZodOpenApiOperationObject {
  const body = route.bodyByMechanic ? z.union(route.bodyByMechanic) : route.body;
  const success = route.forWallets
    ? route.response.or(walletFailure)
    : route.response.extend({ success: z.literal(true) });
  return {
    summary: route.summary,
    ...(route.access === 'admin' && { description: 'For administrators.' }),
    security: route.access === 'anyone' ? [] : [{ session: [] }],
    requestParams: {
      ...(route.params && { path: route.params }),
      ...(route.query && { query: route.query }),
      ...(takesIdempotencyKey(key, route) && { header: keyHeader }),
    },
    requestBody: route.upload ? A_FILE : body && asJson(body),
    responses: {
      200: {
        description: 'Success',
        ...(route.contentType ? asText(route.contentType) : asJson(success)),
      },
      default: { description: 'Failure', ...asJson(failure) },
    },
  };
}

function describeApi() {
  const paths: Record<string, Record<string, ZodOpenApiOperationObject>> = {};
  for (const [key, route] of Object.entries<Route>(ROUTES)) {
    const { method, path } = splitRouteKey(key);
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = operation(key, route);
  }
  return createDocument(
    {
      openapi: '3.1.0',
      info: { title: 'Stackwins', version: manifest.version },
      components: {
        securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE } },
      },
      paths,
    },
    {
      // Later releases add fields, so no answer is described as closed.
      override: ({ jsonSchema }) => {
        if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      },
    },
  );
}

let document: object | undefined;

export const openApiDocument = () => (document ??= describeApi());
