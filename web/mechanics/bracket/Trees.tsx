import { clsx } from 'clsx';
import { groupBy } from '#domain/collections.ts';
import type { Bracket, BracketGame } from '#domain/mechanics/bracket/tree.ts';
import { followArrowKey } from '#web/ui/arrow-keys.ts';
import type { DrawGame } from './GameBox.tsx';
import { pointsLabel } from './use-bracket.ts';

/** Only this many rounds fit side by side. A longer bracket is drawn a region at a time. */
const COLUMNS = 4;

// A game's cell is as high as its two feeders' together, so their middles lie at its quarters.
const FROM_FEEDERS = clsx(
  'pl-4 before:absolute before:top-1/4 before:left-0 before:h-1/2 before:w-2 before:rounded-r',
  'before:border before:border-l-0 before:border-edge/60',
  'after:absolute after:left-2 after:w-2 after:border-t after:border-edge/60',
);

const FROM_ONE_FEEDER =
  'pl-4 after:absolute after:left-0 after:w-4 after:border-t after:border-edge/60';

/** No line leads to a reseeded game, since any of the games before may feed it. */
function connectorOf({ reseeded, feeders }: BracketGame) {
  if (reseeded) return 'pl-4';
  return feeders.length > 1 ? FROM_FEEDERS : FROM_ONE_FEEDER;
}

function Tree({
  title,
  games,
  box,
}: {
  title: string | undefined;
  games: BracketGame[];
  box: DrawGame;
}) {
  const rounds = [...groupBy(games, ({ round }) => round)];
  return (
    <div className="space-y-1">
      {title && <h3 className="font-bold">{title}</h3>}
      <div className="grid auto-cols-fr grid-flow-col grid-rows-[auto_1fr]">
        {rounds.flatMap(([round, inRound], column) => [
          <p
            key={round.name}
            className={clsx('pb-1 text-xs font-semibold text-muted', column > 0 && 'pl-4')}
          >
            {round.name} <span className="block font-normal">{pointsLabel(round)}</span>
          </p>,
          <div key={`${round.name} games`} className="grid min-w-0 auto-rows-fr">
            {inRound.map((game) => (
              <div
                key={game.id}
                className={clsx(
                  'relative flex min-w-0 items-center py-1',
                  column > 0 && connectorOf(game),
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

export function Trees({
  bracket,
  box,
  hasButtons,
}: {
  bracket: Bracket;
  box: DrawGame;
  hasButtons: boolean;
}) {
  const whole = bracket.format.rounds.length <= COLUMNS;
  const parts = groupBy(bracket.games, ({ region }) =>
    whole ? undefined : (region ?? 'Final Four'),
  );
  return (
    <div role="presentation" className="space-y-4" onKeyDown={followArrowKey}>
      {hasButtons && (
        <p className="text-xs text-muted">
          The arrow keys move between teams, and Enter chooses one.
        </p>
      )}
      {[...parts].map(([title, games]) => (
        <Tree key={title ?? ''} title={title} games={games} box={box} />
      ))}
    </div>
  );
}
