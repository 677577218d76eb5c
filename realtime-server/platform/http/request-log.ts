import { isIP } from 'node:net';
import type { Request, RequestHandler } from 'express';
import type { Logger } from '../log.ts';
import { routePattern } from './route-pattern.ts';

/** All that the log may say of a request. A forwarded address can be any text, so it is checked. */
export const describeRequest = (request: Request) => ({
  method: request.method,
  route: routePattern(request),
  address: isIP(request.ip ?? '') ? request.ip : undefined,
});

/** A line for each request but those refused, which `answerFailures` logs. */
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
