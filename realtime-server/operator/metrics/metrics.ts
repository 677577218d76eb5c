import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { Problem } from '#domain/problem.ts';
import { routePattern } from '#server/platform/http/request-log.ts';
import type { Site } from '#server/platform/site.ts';
import { rowFailuresIn, type Sweep } from '#server/platform/sweeps.ts';
import { readGauges } from './gauges.ts';

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];

/** Digests are of one length, so comparing them gives away neither the token nor its length. */
const digest = (text: string) => createHash('sha256').update(text).digest();

/** Without `METRICS_TOKEN` nothing is loaded or measured. */
export async function startMetrics(site: Site, countWebSockets: () => number) {
  const { metricsToken } = site.settings;
  if (!metricsToken) return undefined;
  const expected = digest(metricsToken);

  const prometheus = await import('prom-client');
  const registry = new prometheus.Registry();
  prometheus.collectDefaultMetrics({ register: registry });
  const histogram = (name: string, help: string, labelNames: string[]) =>
    new prometheus.Histogram({ name, help, labelNames, buckets: SECONDS, registers: [registry] });
  const requestLabels = ['method', 'route', 'status'];
  const requests = histogram('stackwins_request_seconds', 'HTTP requests', requestLabels);
  const sweeps = histogram('stackwins_sweep_seconds', 'Runs of timed work', ['sweep']);
  const failures = new prometheus.Counter({
    name: 'stackwins_sweep_failures_total',
    help: 'Runs of timed work that failed',
    labelNames: ['sweep'],
    registers: [registry],
  });
  const rowFailures = new prometheus.Counter({
    name: 'stackwins_sweep_row_failures_total',
    help: 'Pools, payments and feed requests that failed in a run that went on',
    registers: [registry],
    collect() {
      rowFailures.reset();
      rowFailures.inc(rowFailuresIn(site.log));
    },
  });

  const timeRequests: RequestHandler = (request, response, next) => {
    const end = requests.startTimer();
    response.once('close', () => {
      const status = response.writableFinished ? response.statusCode : 'aborted';
      end({ method: request.method, route: routePattern(request), status });
    });
    next();
  };

  async function timeSweep(name: string, sweep: Sweep) {
    // The counter must start at zero, or Prometheus would see no increase at the first failure.
    failures.inc({ sweep: name }, 0);
    const end = sweeps.startTimer({ sweep: name });
    try {
      await sweep.run();
    } catch (error) {
      failures.inc({ sweep: name });
      throw error;
    } finally {
      end();
    }
  }

  const serve: RequestHandler = async (request, response) => {
    const [, token = ''] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    if (!timingSafeEqual(digest(token), expected)) {
      response.set('WWW-Authenticate', 'Bearer');
      throw new Problem(401, 'token_required', 'Send METRICS_TOKEN as a bearer token');
    }
    const gauges = await readGauges(prometheus, site, countWebSockets());
    const text = await prometheus.Registry.merge([registry, gauges]).metrics();
    response.set({ 'Content-Type': registry.contentType, 'Cache-Control': 'no-store' }).end(text);
  };

  return { timeRequests, timeSweep, serve };
}
