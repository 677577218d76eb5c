import { useState } from 'react';
import { sum } from '#domain/collections.ts';
import type { LineupPickView, Place } from '#domain/mechanics/lineup/players.ts';
import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import { countingGames } from '#domain/pools/games.ts';
import { countOf } from '#domain/text.ts';
import { NoGames } from '#web/features/picks/NoGames.tsx';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { WeekPicker } from '#web/features/picks/WeekPicker.tsx';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { fantasyPoints } from './Breakdown.tsx';
import { PlaceChooser } from './PlaceChooser.tsx';
import { PlaceRow } from './PlaceRow.tsx';
import { useLineup, type LineupSources } from './use-lineup.ts';
import { usePlayers } from './use-players.ts';

function Lineup(sources: LineupSources) {
  const { pool } = sources.state;
  const lineup = useLineup(sources);
  const { saver, picker, places } = lineup;
  const [choosing, setChoosing] = useState<Place>();
  const shown = places.filter(({ week }) => week === picker.week);
  const filled = shown.filter(({ player }) => player).length;

  return (
    <Card title="Your Lineup" aside={<WeekPicker {...picker} />}>
      {shown.some(({ changeable }) => changeable) && (
        <p className="text-sm text-muted">
          Each player locks with his game.
          {picker.weeks.length > 1 && ' You can use him in one week only.'}
        </p>
      )}
      <ul className="divide-y">
        {shown.map((one) => (
          <PlaceRow
            key={one.place}
            {...one}
            pool={pool}
            onChoose={() => setChoosing(one.place)}
            onClear={() => lineup.set(one.place, null)}
          />
        ))}
        {shown.some(({ locked }) => locked) && (
          <li className="flex justify-between pt-3 font-bold">
            {picker.week} total{' '}
            <span>{fantasyPoints(sum(shown.map(({ line }) => pointsOf(line, pool))))}</span>
          </li>
        )}
      </ul>
      {choosing && (
        <PlaceChooser
          {...sources}
          lineup={lineup}
          place={choosing}
          onClose={() => setChoosing(undefined)}
        />
      )}
      <SaveNotices saver={saver} />
      {lineup.anyOpen && (
        <SubmitBar
          saver={saver}
          label="Submit Lineup"
          summary={`${filled} of ${shown.length} saved`}
          empty={filled === 0}
          success={['Picks Submitted!', `Saved for ${countOf(filled, 'place')}.`]}
        />
      )}
    </Card>
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  const sheet = useSheet<LineupPickView>(state);
  const players = usePlayers(state);
  const hasGames = countingGames(state.pool, state.games).length > 0;
  if (hasGames && sheet.data && players.data)
    return <Lineup state={state} sheet={sheet.data} players={players.data} />;
  return (
    <Card title="Your Lineup">
      {hasGames ? (
        <Awaiting load={sheet.data ? players : sheet}>Loading picks...</Awaiting>
      ) : (
        <NoGames />
      )}
    </Card>
  );
}
