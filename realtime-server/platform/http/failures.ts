import type { ErrorRequestHandler } from 'express';
import { invalid, Problem } from '#domain/problem.ts';
import { TryLater } from '../busy.ts';
import { isDiskFull, isOutage } from '../errors.ts';
import type { Logger } from '../log.ts';
import { describeRequest } from './request-log.ts';

export const databaseUnavailable = () =>
  new Problem(503, 'database_unavailable', 'The site cannot reach its database. Try again shortly');

export const databaseFull = () =>
  new Problem(
    503,
    'database_full',
    'The site cannot save anything, since its database is full or read-only. Tell the operator',
  );

/** Express and its body parser mark the faults that are the caller's with a 4xx `status`. */
function callersFault(error: Error): Problem | undefined {
  const status = 'status' in error ? Number(error.status) : 500;
  if (!(status >= 400 && status < 500)) return undefined;
  if (error instanceof URIError) return invalid('path', 'The path is not valid');
  const code = status === 404 ? 'not_found' : 'invalid_input';
  return new Problem(status, code, 'The request cannot be served');
}

export function asProblem(error: unknown, log: Logger): Problem {
  if (error instanceof Problem) return error;
  const fault = error instanceof Error && callersFault(error);
  if (fault) return fault;

  log.error({ err: error }, 'A request failed');
  if (isDiskFull(error)) return databaseFull();
  if (isOutage(error)) return databaseUnavailable();
  return new Problem(500, 'internal_error', 'Something went wrong on our side. Please try again');
}

export const answerFailures =
  (log: Logger): ErrorRequestHandler =>
  (error: unknown, request, response, _next) => {
    const requestLog = log.child(describeRequest(request));
    const problem = asProblem(error, requestLog);
    // Express would print the whole error if this case were left to it.
    if (response.headersSent) return void response.destroy();
    requestLog.info({ status: problem.status, code: problem.code }, 'Request refused');
    if (problem instanceof TryLater) {
      response.set('Retry-After', String(problem.retryAfterSeconds));
    }
    response.status(problem.status).json(problem.toFailure());
  };

/** Wallets show the reason only when it comes with a 200. */
export const answerWallet =
  (log: Logger): ErrorRequestHandler =>
  (error: unknown, _request, response, _next) => {
    response.json({ status: 'ERROR', reason: asProblem(error, log).message });
  };
