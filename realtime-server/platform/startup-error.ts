/** Something that the operator must mend. The command prints its message alone and stops. */
export class StartupError extends Error {}

export function reasonOf(error: unknown): string {
  // Node tries each address of a host, and reports the failures together with no message.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');
}
