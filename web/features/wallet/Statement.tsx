import { Link } from '@tanstack/react-router';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StatementLine } from '#domain/protocol/ledger.ts';
import { Card } from '#web/ui/Card.tsx';
import { Empty } from '#web/ui/states.tsx';
import { MoneyLine } from './MoneyLine.tsx';

const poolLink = ({ poolId, poolName }: StatementLine) =>
  poolId && (
    <Link
      to="/pools/$id"
      params={{ id: poolId }}
      className="line-clamp-2 min-h-6 leading-6 text-orange underline underline-offset-2"
    >
      {poolName}
    </Link>
  );

export function Statement({ lines, children }: { lines: StatementLine[]; children: ReactNode }) {
  return (
    <Card title="Statement">
      {lines.length === 0 && (
        <Empty icon={ReceiptText} title="Nothing here yet">
          Every sat that comes in or goes out is listed here.
        </Empty>
      )}
      <ul className="divide-y">
        {lines.map((line) => (
          <MoneyLine
            key={line.id}
            line={line}
            about={line.note ? <bdi className="text-muted">{line.note}</bdi> : poolLink(line)}
            balanceAfter={line.balanceAfter}
          />
        ))}
      </ul>
      {children}
    </Card>
  );
}
