import { MAX_SIZE_ON_CREATE, MAX_SIZE_ON_EDIT } from '#domain/pools/term-faults.ts';
import type { Settings } from './settings.ts';
import { DEFAULT_RULES, type SiteRules } from '#domain/site-rules.ts';
import { readJsonFact } from './site-facts.ts';
import { Db } from './database/database.ts';

export const RULES_FACT = 'site_rules';
export const TERMS_FACT = 'site_terms';
export const INVITE_FACT = 'site_invite';

export const readSiteRules = async (db: Db): Promise<SiteRules> => ({
  ...DEFAULT_RULES,
  ...(await readJsonFact<Partial<SiteRules>>(db, RULES_FACT)),
});

/** The console's limit replaces the usual ones, but cannot go beyond `MAX_POOL_SIZE`. */
export function poolSizeLimits({ maxPoolSize }: Settings, { largestPool }: SiteRules) {
  const chosen = largestPool ? Math.min(largestPool, maxPoolSize ?? Infinity) : maxPoolSize;
  return {
    maxPoolSizeOnCreate: chosen ?? MAX_SIZE_ON_CREATE,
    maxPoolSizeOnEdit: chosen ?? MAX_SIZE_ON_EDIT,
  };
}
