import { addBundledData } from '#server/bundled-data.ts';
import { ENTITIES } from '#server/operator/entities.ts';
import { systemClock } from '#server/platform/clock.ts';
import { Database } from '#server/platform/database/database.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/settings.ts';

/** With the bundled players and fixtures, which every test's server would otherwise add. */
export async function migrate(variables) {
  const settings = readSettings(variables);
  const { orm, close } = await openDatabase(settings, ENTITIES, createLog(settings));
  await new Database(orm, settings, systemClock).transaction(addBundledData);
  await close();
}
