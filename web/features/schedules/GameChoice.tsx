import { useState } from 'react';
import { compareText } from '#domain/collections.ts';
import { matchupName } from '#domain/pools/games.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { foldName, formatNumber } from '#domain/text.ts';
import { formatGameDay, formatFormTime } from '#domain/time/display.ts';
import { Button } from '#web/ui/Button.tsx';
import { Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { useShowMore } from '#web/ui/use-show-more.tsx';

const FIRST_SHOWN = 20;

interface GameChoiceProps {
  games: FileGame[];
  nameOfWeek: (week: string) => string;
  dropped: ReadonlySet<FileGame>;
  onChange: (dropped: ReadonlySet<FileGame>) => void;
}

const detailOf = ({ title, gameTime, timeConfirmed }: FileGame, week: string) =>
  `${title ?? week} · ${(timeConfirmed ? formatFormTime : formatGameDay)(gameTime)}`;

/** Ticks survive a new search, so that a slate can be gathered from several. */
export function GameChoice({ games, nameOfWeek, dropped, onChange }: GameChoiceProps) {
  const [search, setSearch] = useState('');
  const [team, setTeam] = useState('');
  const [startsOpen] = useState(games.length > FIRST_SHOWN);
  const teams = [
    ...new Set([...games.flatMap((game) => [game.awayTeam, game.homeTeam]), team]),
  ].filter(Boolean);
  const words = foldName(search).split(' ');
  const found = games.filter((game) => {
    const text = foldName(`${matchupName(game)} ${nameOfWeek(game.week)} ${game.title ?? ''}`);
    return (
      (!team || game.awayTeam === team || game.homeTeam === team) &&
      words.every((word) => text.includes(word))
    );
  });
  const { shown, more } = useShowMore(found, FIRST_SHOWN);
  const ticked = games.filter((game) => !dropped.has(game));
  const narrowed = found.length < games.length;
  const these = !narrowed
    ? 'All'
    : found.length === 1
      ? 'This One'
      : `These ${formatNumber(found.length)}`;
  const tick = (some: FileGame[], from = dropped) => {
    const taken = new Set(some);
    onChange(new Set([...from].filter((game) => !taken.has(game))));
  };
  const untick = (some: FileGame[]) => onChange(new Set([...dropped, ...some]));

  return (
    <details open={startsOpen} className="rounded-xl border px-3">
      <summary className="cursor-pointer py-2.5 text-sm font-semibold">
        Games to take ({formatNumber(ticked.length)} of {formatNumber(games.length)})
      </summary>
      <div className="space-y-3 pb-3">
        <div className="grid gap-3 sm:grid-cols-2">
          <TextField
            label="Search the games"
            type="search"
            maxLength={100}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <SelectField
            label="Games of"
            value={team}
            onChange={({ target }) => setTeam(target.value)}
          >
            <option value="">Any team</option>
            <Options of={teams.toSorted(compareText)} />
          </SelectField>
        </div>
        <div className="flex flex-wrap gap-2">
          <Button size="small" onClick={() => tick(found)}>
            Check {these}
          </Button>
          <Button size="small" onClick={() => untick(found)}>
            Untick {these}
          </Button>
          {narrowed && (
            <Button size="small" onClick={() => tick(found, new Set([...dropped, ...games]))}>
              Take Only {these}
            </Button>
          )}
        </div>
        {found.length === 0 && (
          <p className="text-sm text-muted">No game in the chosen weeks matches.</p>
        )}
        <ul aria-label="Games to take" className="max-h-80 divide-y overflow-y-auto text-sm">
          {shown.map((game) => (
            <li key={game.gameId}>
              <label className="grid min-h-11 grid-cols-[auto_1fr] items-center gap-x-3 py-1.5 pl-1 font-medium">
                <input
                  type="checkbox"
                  className="row-span-2 size-5 accent-accent"
                  checked={!dropped.has(game)}
                  onChange={({ target }) => (target.checked ? tick([game]) : untick([game]))}
                />
                {matchupName(game)}
                <span className="text-xs font-normal text-muted">
                  {detailOf(game, nameOfWeek(game.week))}
                </span>
              </label>
            </li>
          ))}
        </ul>
        {more}
      </div>
    </details>
  );
}
