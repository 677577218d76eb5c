import path from 'node:path';
import compression from 'compression';
import express from 'express';
import helmet from 'helmet';
import { notFound } from '#domain/problem.ts';
import type { Routes } from '#domain/protocol/routes.ts';
import type { Settings } from '../settings.ts';
import type { Site } from '../site.ts';
import { createApi } from './api.ts';
import { answerFailures } from './failures.ts';
import type { Handlers } from './handlers.ts';

const securityHeaders = ({ https }: Settings) =>
  helmet({
    strictTransportSecurity: https && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        // Dialogs lock scrolling with a style element that they make.
        styleSrc: ["'self'", "'unsafe-inline'"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });

function webApp(root: string) {
  const web = express.Router();
  web.use(compression());
  web.use(
    '/assets',
    express.static(path.join(root, 'assets'), {
      immutable: true,
      maxAge: '1y',
      fallthrough: false,
    }),
  );
  web.use(express.static(root, { index: false }));
  web.get('/{*page}', (_request, response) => {
    response.set('Cache-Control', 'no-cache').sendFile('index.html', { root });
  });
  return web;
}

export function createApp(site: Site, handlers: Handlers<Routes>, webRoot: string | undefined) {
  const app = express();
  app.set('trust proxy', site.settings.trustedProxies);
  app.set('etag', false);
  app.use(securityHeaders(site.settings));
  app.use(createApi(site, handlers));
  if (webRoot) app.use(webApp(webRoot));
  app.use(() => {
    throw notFound('Page');
  });
  app.use(answerFailures(site.log));
  return app;
}
