import express from 'express';
import helmet from 'helmet';
import { notFound } from '#domain/problem.ts';
import type { Routes } from '#domain/protocol/routes.ts';
import type { Settings } from '../settings.ts';
import type { Site } from '../site.ts';
import { createApi } from './api.ts';
import { answerFailures } from './failures.ts';
import type { Handlers } from './handlers.ts';
import { logRequests } from './request-log.ts';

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

export function createApp<Parts extends Site>(
  site: Parts,
  handlers: Handlers<Routes, Parts>,
  pages: express.Router | undefined,
  metrics?: Record<'timeRequests' | 'serve', express.RequestHandler>,
) {
  const app = express();
  app.set('trust proxy', site.settings.trustedProxies);
  app.set('etag', false);
  // Logging and timing are left out unless they are wanted, so that they cost a request nothing.
  if (site.log.isLevelEnabled('debug')) app.use(logRequests(site.log));
  if (metrics) app.use(metrics.timeRequests);
  app.use(securityHeaders(site.settings));
  if (metrics) app.get('/metrics', metrics.serve);
  app.use(createApi(site, handlers));
  if (pages) app.use(pages);
  app.use(() => {
    throw notFound('Page');
  });
  app.use(answerFailures(site.log));
  return app;
}
