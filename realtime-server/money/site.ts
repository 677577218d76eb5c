import type { PeopleSite } from '#server/people/site.ts';
import type { LightningNode } from './lightning/node.ts';
import type { Shop } from './payments/shop.ts';

export interface MoneySite extends PeopleSite {
  node: LightningNode;
  shop: Shop;
}
