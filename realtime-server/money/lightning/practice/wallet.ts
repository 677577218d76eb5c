import { createHash } from 'node:crypto';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { MAX_AMOUNT_SATS } from '#domain/money/sats.ts';
import { PRACTICE_DOMAIN, UNREACHABLE_PRACTICE_NAME } from '#domain/money/withdrawals.ts';
import { invalid } from '#domain/problem.ts';
import { HOUR } from '#domain/time/display.ts';
import { after, type Clock } from '#server/platform/clock.ts';
import type { FetchJson } from '#server/platform/outbound.ts';
import { publicKeyOf, signInvoice } from '../bolt11.ts';

/** The practice node has a route to this wallet, and to no other recipient. */
export class PracticeWallet {
  readonly publicKey: string;
  private readonly secretKey: Uint8Array;

  constructor(
    nodeSecretKey: Uint8Array,
    private readonly clock: Clock,
    readonly pay: (invoice: string) => Promise<string>,
  ) {
    this.secretKey = createHash('sha256').update('wallet').update(nodeSecretKey).digest();
    this.publicKey = publicKeyOf(this.secretKey);
  }

  invoice(sats: number, secretKey = this.secretKey): string {
    const createdAt = this.clock.now();
    const request = { sats, description: 'Practice wallet', network: 'regtest' } as const;
    const expiresAt = after(createdAt, HOUR);
    return signInvoice(secretKey, { ...request, createdAt, expiresAt }).invoice;
  }

  /** Stands in for the server of its Lightning addresses. A practice site fetches from no other. */
  readonly fetchJson: FetchJson = async (url) => {
    if (url.hostname !== PRACTICE_DOMAIN) {
      throw invalid(
        'lightningAddress',
        `Practice sats can only go to an address such as you@${PRACTICE_DOMAIN}`,
      );
    }
    return { status: 200, json: this.answer(url) };
  };

  private answer(url: URL) {
    const millisats = url.searchParams.get('amount');
    const range = { minSendable: 1000, maxSendable: MAX_AMOUNT_SATS * 1000 };
    if (!millisats) return { tag: 'payRequest', callback: url.href, ...range };
    const unreachable = url.pathname.endsWith(`/${UNREACHABLE_PRACTICE_NAME}`);
    const payeeKey = unreachable ? secp256k1.utils.randomSecretKey() : this.secretKey;
    return { pr: this.invoice(Number(millisats) / 1000, payeeKey) };
  }
}
