import { clsx } from 'clsx';
import { EyeOff } from 'lucide-react';
import { groupBy, sum } from '#domain/collections.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { entryName } from '#domain/pools/entries.ts';
import type { GridEntrant, SplitView } from '#domain/protocol/picks.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import type { SlotView } from '#web/mechanics/screens.ts';
import { EntrantName } from './EntrantName.tsx';
import { AutoMark } from './automatic.tsx';
import { RightOrWrong, shareOf } from './splits.tsx';

const PINNED = 'sticky left-0 z-1 border-r bg-surface text-left';
const CENTRED = 'flex items-center justify-center gap-1';
/** A whole column must fit beside the names on a phone. */
const CLIPPED = 'block max-w-22 truncate sm:max-w-32';

type Shorten = (team: string) => string;

const Abbreviated = ({ short, full }: { short: string; full: string }) => (
  <>
    <span aria-hidden title={full} className={CLIPPED}>
      {short}
    </span>
    <span className="sr-only">{full}</span>
  </>
);

const Hidden = () => (
  <span className={clsx(CENTRED, 'text-muted')}>
    <EyeOff /> <span className="sr-only">Hidden until the lock</span>
  </span>
);

function SplitCell({ split, shorten }: { split: SplitView | undefined; shorten: Shorten }) {
  if (!split) return <Hidden />;
  return split.sides.map((side) => {
    const share = `${shareOf(side, split)}%`;
    const full = `${side.name}, ${share}, ${countOf(side.picks, 'pick')}. `;
    return (
      <span key={side.name} className="flex items-center justify-center gap-1">
        <span className="flex items-center gap-0.5">
          <RightOrWrong isCorrect={side.isCorrect} />
          <Abbreviated short={shorten(side.name)} full={full} />
        </span>
        <b aria-hidden>{share}</b>
      </span>
    );
  });
}

function PickCell({ pick, team, detail }: { pick: SharedPick; team: string; detail: string }) {
  const { isCorrect, confidence } = pick;
  const stake = typeof confidence === 'number' ? ` (${confidence})` : '';
  const wash = isCorrect ? 'bg-green-wash' : 'bg-red-wash';
  return (
    <td className={clsx('font-medium', isCorrect !== null && wash)}>
      <span className={CENTRED}>
        <RightOrWrong isCorrect={isCorrect} />
        <Abbreviated short={team} full={pick.pick + stake} />
        {(detail || stake) && <span aria-hidden>{detail + stake}</span>}
        <AutoMark pick={pick} />
      </span>
    </td>
  );
}

interface PicksTableProps {
  state: PoolState;
  slots: SlotView[];
  entrants: GridEntrant[];
  picks: SharedPick[];
  shownSlots: string[];
  splits: SplitView[];
}

export function PicksTable({ state, slots, entrants, picks, shownSlots, splits }: PicksTableProps) {
  const { league } = typeOf(state.pool);
  const shorten: Shorten = (team) =>
    team === 'draw' ? 'Draw' : (findTeam(league, team)?.code ?? team);
  const { gridCell } = screensOf(state.pool);
  const picksOf = groupBy(picks, ({ participantId }) => participantId);
  const hasWeekGuesses = entrants.some(({ weekTiebreaker }) => weekTiebreaker !== undefined);
  const hasGuesses = entrants.some(({ tiebreakerPick }) => tiebreakerPick !== null);

  function row(entrant: GridEntrant) {
    const own = picksOf.get(entrant.entryId) ?? [];
    const isMe = entrant.userId === state.me?.userId;
    return (
      <tr key={entrant.entryId} aria-label={`Picks of ${entryName(state.pool, entrant)}`}>
        <th scope="row" className={clsx(PINNED, isMe && 'bg-orange-wash!')}>
          <div className="w-20 sm:w-36">
            <EntrantName {...entrant} isMe={isMe} />
          </div>
        </th>
        <td className="font-bold">{formatNumber(sum(own.map((pick) => pick.pointsAwarded)))}</td>
        {slots.map(({ key }) => {
          const pick = own.find(({ slot }) => slot === key);
          if (pick) {
            const [team, detail] = gridCell(pick);
            return <PickCell key={key} pick={pick} team={shorten(team)} detail={detail} />;
          }
          return (
            <td key={key} className="text-xs text-muted">
              {isMe || shownSlots.includes(key) ? 'No pick' : <Hidden />}
            </td>
          );
        })}
        {hasWeekGuesses && <td>{entrant.weekTiebreaker}</td>}
        {hasGuesses && <td>{entrant.tiebreakerPick}</td>}
      </tr>
    );
  }

  return (
    <section
      // oxlint-disable-next-line no-noninteractive-tabindex -- a keyboard must scroll it
      tabIndex={0}
      aria-label="Picks grid"
      className="relative isolate max-h-[75dvh] overflow-auto rounded-xl border"
    >
      <table
        className={clsx(
          'w-full border-separate border-spacing-0 text-center text-sm whitespace-nowrap',
          '[&_:is(td,th)]:border-b [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:py-1.5',
        )}
      >
        <thead className="sticky top-0 z-2 bg-surface text-xs">
          <tr>
            <th scope="col" className={clsx(PINNED, 'w-px')}>
              Player
            </th>
            <th scope="col">Pts</th>
            {slots.map(({ key, matchup }) => (
              <th key={key} scope="col">
                {matchup && (
                  <span className="mx-auto grid w-max justify-items-center">
                    <Abbreviated short={shorten(matchup[0])} full={matchup.join(' ')} />
                    <span aria-hidden title={matchup[2]} className={CLIPPED}>
                      {matchup[1]} {shorten(matchup[2])}
                    </span>
                  </span>
                )}
              </th>
            ))}
            {hasWeekGuesses && <th scope="col">Total guess</th>}
            {hasGuesses && <th scope="col">Tiebreaker</th>}
          </tr>
        </thead>
        <tbody>
          {splits.length > 0 && (
            <tr className="bg-raised text-xs">
              <th scope="row" className={clsx(PINNED, 'bg-raised!')}>
                Whole pool
              </th>
              <td aria-label="No points" />
              {slots.map(({ key }) => (
                <td key={key}>
                  <SplitCell split={splits.find((split) => split.key === key)} shorten={shorten} />
                </td>
              ))}
              {hasWeekGuesses && <td aria-label="No guess" />}
              {hasGuesses && <td aria-label="No guess" />}
            </tr>
          )}
          {entrants.map(row)}
        </tbody>
      </table>
    </section>
  );
}
