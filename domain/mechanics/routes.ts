import { eliminationRoutes } from './elimination/routes.ts';
import { lineupRoutes } from './lineup/routes.ts';
import { seriesRoutes } from './series-prediction/routes.ts';

/** Apart from the registry, because these routes build on the pool routes, which read it. */
export const MECHANIC_ROUTES = { ...eliminationRoutes, ...seriesRoutes, ...lineupRoutes };
