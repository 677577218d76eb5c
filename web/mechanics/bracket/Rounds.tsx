import { ArrowRight } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { groupBy } from '#domain/collections.ts';
import type { Bracket, Calls } from '#domain/mechanics/bracket/tree.ts';
import { Button } from '#web/ui/Button.tsx';
import { SelectField } from '#web/ui/fields.tsx';
import type { DrawGame } from './GameBox.tsx';
import { pointsLabel } from './use-bracket.ts';

interface RoundsProps {
  bracket: Bracket;
  calls: Calls;
  /** The first round in which these calls have a gap is the one shown at first. */
  pending: Calls;
  box: DrawGame;
}

export function Rounds({ bracket: { games, format }, calls, pending, box }: RoundsProps) {
  const top = useRef<HTMLHeadingElement>(null);
  const [number, setNumber] = useState(
    () => games.find(({ id }) => !pending[id])?.roundNumber ?? 1,
  );
  const inRound = (wanted: number) => games.filter(({ roundNumber }) => roundNumber === wanted);
  const calledIn = (wanted: number) => inRound(wanted).filter(({ id }) => calls[id]).length;
  const [round, next] = format.rounds.slice(number - 1);

  // The focus goes to the heading, because a phone would open the select.
  function advance() {
    flushSync(() => setNumber(number + 1));
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <>
      <h3 ref={top} tabIndex={-1} className="sr-only">
        {round?.name}
      </h3>
      <SelectField
        label="Round"
        hint={round && pointsLabel(round)}
        value={number}
        onChange={({ target }) => setNumber(Number(target.value))}
      >
        {format.rounds.map(({ name }, at) => (
          <option key={name} value={at + 1}>
            {`${name} (${calledIn(at + 1)}/${inRound(at + 1).length})`}
          </option>
        ))}
      </SelectField>
      {[...groupBy(inRound(number), ({ region }) => region)].map(([region, own]) => (
        <div key={region} className="space-y-3">
          {region && <h4 className="font-bold">{region}</h4>}
          {own.map(box)}
        </div>
      ))}
      {next && (
        <Button
          variant={calledIn(number) === inRound(number).length ? 'primary' : 'secondary'}
          className="w-full"
          onClick={advance}
        >
          {next.name} <ArrowRight />
        </Button>
      )}
    </>
  );
}
