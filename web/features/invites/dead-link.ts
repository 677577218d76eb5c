import { Problem } from '#domain/problem.ts';

/** A dead link gives a message. Any other failure is thrown again, so that it is retried. */
export function deadLinkMessage(error: unknown, ifUnknown: string) {
  if (!(error instanceof Problem) || error.status >= 429) throw error;
  return error.status === 404 ? ifUnknown : error.message;
}
