import { clsx } from 'clsx';
import { groupBy } from '#domain/collections.ts';
import {
  callInWords,
  finalOf,
  sidesOf,
  type Bracket,
  type BracketGame,
  type Calls,
} from '#domain/mechanics/bracket/tree.ts';
import { PrintButton } from '#web/ui/PrintButton.tsx';

interface PaperProps {
  title: string;
  bracket: Bracket;
  calls: Calls;
  note?: string | undefined;
}

function Column({ games, bracket, calls }: Omit<PaperProps, 'title'> & { games: BracketGame[] }) {
  return (
    <div className="flex min-w-0 flex-col">
      <p className="h-6 text-center leading-tight font-bold">{games[0]?.round.name}</p>
      <div className="grid flex-1 auto-rows-fr items-center">
        {games.map((game) => (
          <div
            key={game.id}
            className="min-w-0 divide-y divide-black/40 rounded border border-black"
          >
            {sidesOf(game, calls).map((team, at) => {
              const chosen = team !== undefined && calls[game.id]?.team === team;
              return (
                <p
                  key={at}
                  className={clsx(
                    'h-[4.6mm] truncate px-1 leading-[4.4mm]',
                    chosen && 'font-extrabold',
                  )}
                >
                  {team &&
                    `${bracket.lineOf(team)?.seed} ${chosen ? callInWords(calls[game.id]) : team}`}
                </p>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The two halves face each other across the final, so that even 64 teams fit one page. */
function Paper({ title, note, ...drawing }: PaperProps) {
  const { bracket, calls } = drawing;
  const rounds = [...groupBy(bracket.games, ({ roundNumber }) => roundNumber).values()];
  const earlier = rounds.slice(0, -1);
  const columns = [
    ...earlier.map((games) => games.slice(0, games.length / 2)),
    ...rounds.slice(-1),
    ...earlier.map((games) => games.slice(games.length / 2)).toReversed(),
  ];
  const champion = calls[finalOf(bracket.format)]?.team ?? '________________';
  return (
    <div
      className={clsx(
        'flex h-[188mm] flex-col gap-1 overflow-hidden',
        rounds.length > 4 ? 'text-[7pt]' : 'text-[8pt]',
      )}
    >
      <p className="flex justify-between gap-6 text-[10pt] font-bold whitespace-nowrap">
        <bdi className="truncate">{title}</bdi>
        <span>
          Champion: {champion}
          {note && ` · ${note}`}
        </span>
      </p>
      <div className="grid min-h-0 flex-1 auto-cols-fr grid-flow-col gap-1.5">
        {columns.map((games) => (
          <Column key={games[0]?.id} games={games} {...drawing} />
        ))}
      </div>
    </div>
  );
}

export const PrintBracket = (props: PaperProps) => (
  <PrintButton>
    <Paper {...props} />
  </PrintButton>
);
