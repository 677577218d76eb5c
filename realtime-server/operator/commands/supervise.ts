import { withinTime } from '#server/platform/clock.ts';
import type { Site } from '#server/platform/site.ts';

/** It outlasts every deliberate wait of a shutdown, but not the 30 s that supervisors allow. */
const DEADLINE_MS = 25_000;

/** Stops the server on a signal, and reports a crash through the log, which hides secrets. */
export function superviseProcess({ log, settings, stopping }: Site, stop: () => Promise<void>) {
  const die = (message: string) => (err: unknown) => {
    log.fatal({ err }, message);
    process.exit(1);
  };
  process.on('uncaughtException', die('The server crashed'));

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      // Under `npm start`, one Ctrl-C arrives twice: from the terminal, and from npm.
      if (stopping.aborted) return;
      log.info({ signal }, 'Stopping');
      withinTime(stop(), settings.shutdownDelayMs + DEADLINE_MS).then(
        () => process.exit(),
        die('The server did not stop cleanly'),
      );
    });
  }
}
