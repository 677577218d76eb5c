import { clsx } from 'clsx';
import { ArrowRight } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { groupBy } from '#domain/collections.ts';
import { judgeBracket, teamsOut } from '#domain/mechanics/bracket/scoring.ts';
import type { Bracket, BracketGame, Calls } from '#domain/mechanics/bracket/tree.ts';
import { Button } from '#web/ui/Button.tsx';
import { SelectField } from '#web/ui/fields.tsx';
import { useIsWide } from '#web/ui/use-media.ts';
import { GameBox, type Drawing } from './GameBox.tsx';

type Box = (game: BracketGame) => ReactNode;

/** The most rounds that fit side by side. A longer bracket is drawn a region at a time. */
const COLUMNS = 4;

// A game's cell is as high as its two feeders' together, so their middles lie at its quarters.
const FROM_FEEDERS = clsx(
  'pl-4 before:absolute before:top-1/4 before:left-0 before:h-1/2 before:w-2 before:rounded-r',
  'before:border before:border-l-0 before:border-edge/60',
  'after:absolute after:left-2 after:w-2 after:border-t after:border-edge/60',
);

function Tree({
  title,
  games,
  box,
}: {
  title: string | undefined;
  games: BracketGame[];
  box: Box;
}) {
  const rounds = [...groupBy(games, ({ round }) => round)];
  return (
    <div className="space-y-1">
      {title && <h3 className="font-bold">{title}</h3>}
      <div className="grid auto-cols-fr grid-flow-col grid-rows-[auto_1fr]">
        {rounds.flatMap(([{ name }, inRound], column) => [
          <p
            key={name}
            className={clsx('pb-1 text-xs font-semibold text-muted', column > 0 && 'pl-4')}
          >
            {name}
          </p>,
          <div key={`${name} games`} className="grid min-w-0 auto-rows-fr">
            {inRound.map((game) => (
              <div
                key={game.id}
                className={clsx(
                  'relative flex min-w-0 items-center py-1',
                  column > 0 && FROM_FEEDERS,
                )}
              >
                {box(game)}
              </div>
            ))}
          </div>,
        ])}
      </div>
    </div>
  );
}

const sectionOf = ({ region, round }: BracketGame, { format }: Bracket) =>
  region ?? (format.rounds.length > COLUMNS ? 'Final Four' : round.name);

function Trees({ bracket, box }: { bracket: Bracket; box: Box }) {
  const whole = bracket.format.rounds.length <= COLUMNS;
  const parts = groupBy(bracket.games, (game) => (whole ? undefined : sectionOf(game, bracket)));
  return [...parts].map(([title, games]) => (
    <Tree key={title ?? ''} title={title} games={games} box={box} />
  ));
}

function Rounds({
  bracket,
  calls,
  pending,
  box,
}: {
  bracket: Bracket;
  calls: Calls;
  pending: Calls;
  box: Box;
}) {
  const { games, format } = bracket;
  const chooser = useRef<HTMLSelectElement>(null);
  const [number, setNumber] = useState(
    () => games.find(({ id }) => !pending[id])?.roundNumber ?? 1,
  );
  const inRound = (wanted: number) => games.filter(({ roundNumber }) => roundNumber === wanted);
  const next = format.rounds[number];

  function advance() {
    setNumber(number + 1);
    chooser.current?.focus();
  }

  return (
    <>
      <SelectField
        ref={chooser}
        label="Round"
        value={number}
        onChange={({ target }) => setNumber(Number(target.value))}
      >
        {format.rounds.map(({ name }, at) => (
          <option key={name} value={at + 1}>
            {`${name} (${inRound(at + 1).filter(({ id }) => calls[id]).length}/${inRound(at + 1).length})`}
          </option>
        ))}
      </SelectField>
      {[...groupBy(inRound(number), ({ region }) => region)].map(([region, own]) => (
        <div key={region} className="space-y-2">
          {region && <h3 className="font-bold">{region}</h3>}
          {own.map(box)}
        </div>
      ))}
      {next && (
        <Button className="w-full" onClick={advance}>
          {next.name} <ArrowRight />
        </Button>
      )}
    </>
  );
}

/** A drawn tree on a wide screen, and one round at a time on a phone. */
export function BracketView(drawing: Drawing) {
  const { bracket, calls, results, onCall } = drawing;
  const standings = new Map(
    judgeBracket(bracket, results ?? {})(calls).map(({ key, standing }) => [key, standing]),
  );
  const out = teamsOut(bracket, results ?? {});
  const box: Box = (game) => (
    <GameBox key={game.id} {...drawing} game={game} out={out} standing={standings.get(game.id)} />
  );
  const wide = useIsWide();
  if (wide) return <Trees bracket={bracket} box={box} />;
  return (
    <Rounds
      bracket={bracket}
      calls={calls}
      pending={onCall ? calls : (results ?? calls)}
      box={box}
    />
  );
}
