import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { Stat } from '#web/ui/figures.tsx';

export const PotAndSeats = ({ pool, seatsClass }: { pool: PoolView; seatsClass?: string }) => (
  <>
    {!pool.free && (
      <Stat label="Pot">
        <span className="text-orange">{formatSats(pool.prizePool)}</span>
      </Stat>
    )}
    <Stat label="Seats" className={seatsClass}>
      {formatNumber(pool.currentParticipants)} of {formatNumber(pool.maxParticipants)}
    </Stat>
  </>
);
