import { formatSats } from '#domain/money/sats.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { Stat } from '#web/ui/figures.tsx';

export const PotAndSeats = ({ pool, seatsClass }: { pool: PoolView; seatsClass?: string }) => (
  <>
    {!pool.free && (
      <Stat label="Prize Pool">
        <span className="text-orange">{formatSats(pool.prizePool)}</span>
      </Stat>
    )}
    <Stat label={hasSquares(pool) ? 'Squares' : 'Participants'} className={seatsClass}>
      {formatNumber(pool.currentParticipants)} of {formatNumber(pool.maxParticipants)}
    </Stat>
  </>
);
