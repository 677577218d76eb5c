import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { TransferKind } from '#domain/protocol/ledger.ts';
import { formatNumber } from '#domain/text.ts';
import { formatTime } from '#domain/time/display.ts';

const KINDS: Record<TransferKind, string> = {
  deposit: 'Lightning payment',
  creation_fee: 'Pool creation fee',
  sponsorship: 'Sponsored prize',
  entry_fee: 'Entry fee',
  rebuy: 'Rebuy',
  gift: 'Gift entry',
  gift_return: 'Gift entry returned',
  prize: 'Prize',
  refund: 'Refund',
  withdrawal: 'Withdrawal, with fee reserve',
  withdrawal_paid: 'Withdrawal paid',
  withdrawal_failed: 'Withdrawal returned',
  fee_return: 'Unused fee reserve',
  excess_fee: 'Routing fee beyond its cap',
  adjustment: 'Adjustment by the operator',
  recovered_deposit: 'Lightning payment, recovered',
  recovered_withdrawal: 'Withdrawal, recorded late',
};

interface MoneyLineProps {
  line: { kind: TransferKind; amount: number; createdAt: string };
  about?: ReactNode;
  balanceAfter?: number;
}

export function MoneyLine({
  line: { kind, amount, createdAt },
  about,
  balanceAfter,
}: MoneyLineProps) {
  return (
    <li className="flex justify-between gap-3 py-2.5 text-sm first:pt-0 last:pb-0">
      <div className="grid min-w-0 justify-items-start">
        <span className="font-semibold">{KINDS[kind]}</span>
        {about}
        <span className="text-xs text-muted">{formatTime(createdAt)}</span>
      </div>
      <div className="shrink-0 text-right">
        <p className={clsx('font-bold', amount > 0 && 'text-green')}>
          {amount > 0 ? '+' : '−'}
          {formatNumber(Math.abs(amount))}
        </p>
        {balanceAfter !== undefined && (
          <p className="text-xs text-muted">Balance {formatNumber(balanceAfter)}</p>
        )}
      </div>
    </li>
  );
}
