import type { Entity, Row } from '#server/platform/database/columns.ts';
import { defineEntity, p } from '@mikro-orm/core';
import type { NostrEvent } from 'nostr-tools/pure';

/**
 * A wallet runs each signed request once, however often it arrives. So a payment has one request,
 * which is stored before it is first published. A payment that was refused beforehand never gets one.
 */
export const NwcRequest = defineEntity({
  name: 'NwcRequest',
  tableName: 'nwc_requests',
  properties: {
    paymentHash: p.text().primary(),
    event: p.json<NostrEvent>().nullable(),
    refusal: p.text().nullable(),
  },
});
export type NwcRequest = Row<Entity<typeof NwcRequest>>;
