import type { Viewer } from '#server/platform/site.ts';
import { visiblePool } from '../records/access.ts';
import type { PoolsSite } from '../site.ts';
import type { Submission } from './save-sheets.ts';
import { notAnEntrant } from './sheet.ts';

export async function submitSheet(
  site: PoolsSite,
  poolId: string,
  viewer: Viewer,
  { entryId, body }: Omit<Submission, 'userId'>,
) {
  const sheet = await site.sheets.save(poolId, { userId: viewer.id, entryId, body });
  if (sheet) return sheet;
  await visiblePool(site.db.reader(), poolId, viewer);
  throw notAnEntrant(entryId);
}
