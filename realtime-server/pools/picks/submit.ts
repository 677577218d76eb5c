import type { Viewer } from '#server/platform/site.ts';
import { visiblePool } from '../records/access.ts';
import type { PoolsSite } from '../site.ts';
import type { Submission } from './save-sheets.ts';
import { notAnEntrant } from './sheet.ts';

export async function submitSheet(
  site: PoolsSite,
  poolId: string,
  viewer: Viewer,
  body: Submission['body'],
) {
  const sheet = await site.sheets.save(poolId, { userId: viewer.id, body });
  if (sheet) return sheet;
  await visiblePool(site.db.reader(), poolId, viewer);
  throw notAnEntrant();
}
