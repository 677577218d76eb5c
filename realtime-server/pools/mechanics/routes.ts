import type { MECHANIC_ROUTES } from '#domain/mechanics/routes.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { PoolsSite } from '../site.ts';
import { eliminationHandlers } from './elimination/routes.ts';
import { lineupHandlers } from './lineup/routes.ts';
import { seriesHandlers } from './series-prediction/routes.ts';
import { squaresHandlers } from './squares/routes.ts';

export const MECHANIC_HANDLERS: Handlers<typeof MECHANIC_ROUTES, PoolsSite> = {
  ...eliminationHandlers,
  ...seriesHandlers,
  ...lineupHandlers,
  ...squaresHandlers,
};
