import type { Competition } from '#domain/fixtures/competitions.ts';
import type { Row } from '#server/platform/database/columns.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Site } from '#server/platform/site.ts';
import type { ReaderPool } from './files/reader-pool.ts';
import type { FixtureChange } from './fixtures/amend.ts';
import type { StoredFixture } from './fixtures/entities.ts';

/** The server hands this to the sports wing at start, on behalf of whatever plays on fixtures. */
export interface FixtureFollowers {
  /** Returns the fixtures near this time that are being played on, and the followed postseasons. */
  watching(db: Db): Promise<{ fixtures: WatchedFixture[]; postseasons: Competition[] }>;
  /** Runs in the transaction in which the feed changed these fixtures. */
  onFixturesChanged(tx: Tx, changes: FixtureChange[]): Promise<void>;
}

export type WatchedFixture = Row<StoredFixture> & { wantsBoxScore: boolean };

export interface SportsSite extends Site {
  files: ReaderPool;
  fixtureFollowers: FixtureFollowers;
}
