import { afterAll, afterEach, beforeAll } from 'vitest';
import { LiveSite } from './live-site.ts';

/** One site and its nodes for a whole file. After every test the books must agree with the node. */
export function liveSiteForFile(options) {
  const site = new LiveSite();
  beforeAll(() => site.open(options));
  afterEach(() => site.checkBooks());
  afterAll(() => site.close());
  return site;
}
