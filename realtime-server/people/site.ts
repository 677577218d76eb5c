import type { Db } from '#server/platform/database/database.ts';
import type { Site } from '#server/platform/site.ts';

export interface PeopleSite extends Site {
  /** An account is shown with its balance, which a higher wing keeps. */
  userBalance(db: Db, userId: string): Promise<number>;
  /** A link to a pool or a gift also lets a newcomer register. */
  isPoolInvite(db: Db, code: string): Promise<boolean>;
}
