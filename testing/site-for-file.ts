import { afterAll, beforeAll, expect } from 'vitest';
import { startSite } from './site.ts';

/** One site for a whole file. Whatever its tests did, the books must balance at the end. */
export function siteForFile(options) {
  const site = {};
  beforeAll(async () => {
    Object.assign(site, await startSite(options));
  });
  afterAll(async () => {
    try {
      const admin = await site.visitor().signIn('login', 'admin', site.admin.password);
      expect((await admin.get('/api/admin/ledger')).faults).toEqual([]);
    } finally {
      await site.stop();
    }
  });
  return site;
}
