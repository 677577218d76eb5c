/** Reports something that the operator must mend. The command prints only its message and stops. */
export class StartupError extends Error {}

export function reasonOf(error: unknown): string {
  // Node tries each address of a host, and reports the failures together with no message.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');
}

export const errorCode = (error: unknown) =>
  error instanceof Error && 'code' in error ? error.code : undefined;

// These are Node's codes for a failed connection, and PostgreSQL's for the same or for a shutdown.
const CONNECTION_CODES = /^(?:ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|08|57P|53300)/;
// Knex hides a connection lost at BEGIN, and calls the transaction complete at its first query.
const CONNECTION_MESSAGES =
  /Connection terminated|Timeout acquiring a connection|not queryable|query already complete/;

export const isOutage = (error: unknown) =>
  (error instanceof Error && 'severity' in error && error.severity === 'FATAL') ||
  CONNECTION_CODES.test(String(errorCode(error))) ||
  CONNECTION_MESSAGES.test(String(error));

/** A database whose disk is full says so, or has been made read-only because of it. */
export const isDiskFull = (error: unknown) =>
  errorCode(error) === '53100' || errorCode(error) === '25006';
