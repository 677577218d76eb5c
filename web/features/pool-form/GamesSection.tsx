import { clsx } from 'clsx';
import { CalendarPlus, ChevronDown, Plus } from 'lucide-react';
import { useState } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { typeOf } from '#domain/pool-types/registry.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { LEAGUE_TEAMS } from '#domain/sports/teams.ts';
import { countOf } from '#domain/text.ts';
import { formatDate } from '#domain/time/display.ts';
import { parseInstant } from '#domain/time/instants.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Empty } from '#web/ui/states.tsx';
import type { Saved } from './edit-guard.ts';
import { GameRow, TEAM_LIST } from './GameRow.tsx';
import { GamesFile } from './GamesFile.tsx';
import { ImportButtons } from './ImportButtons.tsx';
import { newGame, newWeek } from './new-game.ts';
import { usePoolForm, type GameValues } from './values.ts';

interface GamesSectionProps {
  /** Whether the whole season may be imported, in place of the games that are there. */
  offersSeason?: boolean;
  whyFixed?: (game: GameValues) => string | undefined;
  saved?: Saved;
}

function startDate(games: GameValues[]) {
  const [first = ''] = games
    .map(({ gameTime }) => gameTime)
    .filter(Boolean)
    .toSorted();
  const parsed = parseInstant(first);
  return 'instant' in parsed ? ` · starts ${formatDate(parsed.instant)}` : '';
}

export function GamesSection({ offersSeason, whyFixed, saved }: GamesSectionProps) {
  const form = usePoolForm();
  const { fields, append, remove, replace } = useFieldArray({
    control: form.control,
    name: 'games',
  });
  const [poolType, watched] = useWatch({ control: form.control, name: ['poolType', 'games'] });
  const [expanded, expand] = useState<string[]>([]);
  const type = typeOf({ poolType });
  const { gamesPerWeek } = type;
  const rows = fields.map((field, index) => ({
    key: field.id,
    index,
    game: { ...field, ...watched[index] },
  }));
  const games = rows.map(({ game }) => game);
  const weeks = weeksOf(games);
  const errors = form.formState.errors.games;
  const fault = errors?.message ?? errors?.root?.message;

  // A week opens to show a fault, and stays open while it is being put right.
  const atFault = weeksOf(rows.filter(({ index }) => errors?.[index]).map(({ game }) => game));
  if (atFault.some((week) => !expanded.includes(week)))
    expand([...new Set([...expanded, ...atFault])]);

  function add() {
    const game = newGame(form.getValues());
    expand([...expanded, game.week]);
    append(game, { focusName: `games.${fields.length}.awayTeam` });
  }

  function addWeek(count: number) {
    const added = newWeek(form.getValues(), count);
    expand(weeksOf(added));
    append(added, { focusName: `games.${fields.length}.awayTeam` });
  }

  return (
    <Card title="Games" aside={<Badge>{countOf(games.length, 'game')}</Badge>}>
      <GamesFile saved={saved} replace={replace} />
      <div className="flex flex-wrap gap-2">
        {type.league === 'nfl' && (
          <ImportButtons offersSeason={offersSeason} replace={replace} expand={expand} />
        )}
        {gamesPerWeek && (
          <Button size="small" onClick={() => addWeek(gamesPerWeek)}>
            <CalendarPlus /> Add a Week of {gamesPerWeek} Games
          </Button>
        )}
        <Button
          size="small"
          variant="quiet"
          disabled={games.length === 0}
          onClick={() => expand(weeks)}
        >
          Expand All
        </Button>
        <Button
          size="small"
          variant="quiet"
          disabled={games.length === 0}
          onClick={() => expand([])}
        >
          Collapse All
        </Button>
      </div>
      {games.length === 0 && (
        <Empty icon={CalendarPlus} title="No games yet">
          {type.needsGames
            ? 'Times are New York time.'
            : 'You can add them later. Times are New York time.'}
        </Empty>
      )}
      {saved?.games.some(({ fixtureId }) => fixtureId) && (
        <p className="text-sm text-muted">
          A real fixture locks by its real kickoff, whatever later time it is given here.
        </p>
      )}
      {weeks.map((week) => {
        const inWeek = rows.filter(({ game }) => game.week === week);
        const open = expanded.includes(week);
        return (
          <div key={week} className="rounded-xl border px-3.5">
            <button
              type="button"
              aria-expanded={open}
              className="flex min-h-12 w-full items-center gap-2 text-left"
              onClick={() =>
                expand(open ? expanded.filter((other) => other !== week) : [...expanded, week])
              }
            >
              <span className="shrink-0 font-bold">{week}</span>
              <span className="flex-1 text-sm text-muted">
                {countOf(inWeek.length, 'game')}
                {startDate(inWeek.map(({ game }) => game))}
              </span>
              <ChevronDown className={clsx('transition', open && 'rotate-180')} />
            </button>
            {open && (
              <div className="divide-y border-t">
                {inWeek.map(({ key, index, game }) => (
                  <GameRow
                    key={key}
                    index={index}
                    game={game}
                    type={type}
                    onMove={(to) => expand([...expanded, to])}
                    fixed={whyFixed?.(game)}
                    onRemove={() => remove(index)}
                  />
                ))}
              </div>
            )}
          </div>
        );
      })}
      {fault && (
        <Notice tone="red" announce>
          {fault}
        </Notice>
      )}
      <Button className="w-full" onClick={add}>
        <Plus /> Add Game
      </Button>
      <datalist id={TEAM_LIST}>
        {type.league &&
          LEAGUE_TEAMS[type.league].map(({ name }) => <option key={name}>{name}</option>)}
      </datalist>
    </Card>
  );
}
