import { defineEntity, p } from '@mikro-orm/core';
import { uuidKey, withDefaults } from '#server/platform/database/columns.ts';

export const LoginRequest = withDefaults(
  defineEntity({
    name: 'LoginRequest',
    tableName: 'lightning_auth_requests',
    properties: {
      id: uuidKey(),
      k1: p.text().unique(),
      /** The hash of the asking browser's cookie. `k1` is on show in the QR code, so it is no secret. */
      browserToken: p.text(),
      publicKey: p.text().nullable(),
      signature: p.text().nullable(),
      status: p.text().$type<'pending' | 'signed' | 'used'>(),
      expiresAt: p.datetime().index(),
      createdAt: p.datetime(),
    },
  }),
);
