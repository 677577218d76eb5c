import { FINAL } from '#domain/mechanics/squares/periods.ts';
import { scoreInOrder, scoreLine } from '#domain/pools/games.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { periodPrizeInWords } from './period-prizes.ts';
import { shortTeam, whoHolds, type Squares } from './squares.ts';

const ROW = 'flex items-baseline justify-between gap-[1em] py-[0.35em]';

/** Shows who is winning now, and whom each side's next score would bring in. */
export function WinningNow({ squares }: { squares: Squares }) {
  const { live, game } = squares;
  if (!live || !game) return null;
  const teams = { ...game, awayTeam: shortTeam(game.awayTeam), homeTeam: shortTeam(game.homeTeam) };
  return (
    <section aria-label="Winning now" className="space-y-[0.5em]">
      <output className="grid rounded-xl bg-green-wash p-[0.8em] text-center">
        <span className="text-[1.3em] font-extrabold">{scoreLine(teams, live.score, '–')}</span>{' '}
        <span className="text-muted">{live.score.detail}</span>{' '}
        <span className="text-[1.15em] font-bold text-green">
          Winning now: <bdi>{whoHolds(squares, live.square)}</bdi>
        </span>
      </output>
      <dl className="divide-y">
        {live.next.map(({ side, play, square }) => (
          <div key={side + play} className={ROW}>
            <dt className="text-muted">
              {teams[`${side}Team`]} {play.toLowerCase()}
            </dt>
            <dd className="min-w-0 truncate font-semibold">
              <bdi>{whoHolds(squares, square)}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <p className="text-[0.85em] text-muted">A touchdown is counted with its extra point.</p>
    </section>
  );
}

export function PeriodList({ pool, squares }: { pool: PoolView; squares: Squares }) {
  const { game, periods, holders } = squares;
  return (
    <ul aria-label="Periods" className="divide-y">
      {periods.map(({ name, score, square }) => {
        const unsold = square !== undefined && !holders.has(square);
        const fate = name === FINAL.name ? 'Shared by all' : 'Moves on';
        return (
          <li key={name} className={ROW}>
            <div className="mr-auto min-w-0">
              <span className="block text-muted">
                {name}{' '}
                {game && score && <b className="text-ink">{scoreInOrder(game, score, '–')}</b>}
              </span>{' '}
              <bdi className="block truncate font-bold">
                {square !== undefined && whoHolds(squares, square)}
              </bdi>
            </div>{' '}
            {!pool.free && (
              <span className="shrink-0 font-semibold">
                {unsold ? fate : periodPrizeInWords(pool, name)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
