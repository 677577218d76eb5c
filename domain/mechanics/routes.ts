import { eliminationRoutes } from './elimination/routes.ts';
import { lineupRoutes } from './lineup/routes.ts';
import { seriesRoutes } from './series-prediction/routes.ts';
import { squaresRoutes } from './squares/routes.ts';

/** These stay out of the registry, because they build on the pool routes, which read it. */
export const MECHANIC_ROUTES = {
  ...eliminationRoutes,
  ...seriesRoutes,
  ...lineupRoutes,
  ...squaresRoutes,
};
