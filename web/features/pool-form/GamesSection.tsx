import { CalendarPlus, Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { useFieldArray } from 'react-hook-form';
import type { PoolType } from '#domain/pool-types/pool-type.ts';
import { hasSquares, typeOf } from '#domain/pool-types/registry.ts';
import { weekCounts, weeksOf } from '#domain/pools/weeks.ts';
import { countOf } from '#domain/text.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { ErrorNotice, Notice } from '#web/ui/Notice.tsx';
import { IMPORT_GRID } from '../schedules/ImportPanel.tsx';
import type { SavedPool } from './edit-guard.ts';
import { GameFields } from './GameFields.tsx';
import { GameRow } from './GameRow.tsx';
import { GamesFile } from './GamesFile.tsx';
import { newGame, newWeek } from './new-game.ts';
import { NflImports } from './NflImports.tsx';
import { TeamNames } from './Options.tsx';
import type { GameLimit } from './use-game-limits.ts';
import { hasNumberedWeeks, spanOf, usePoolForm, usePoolValues, type GameValues } from './values.ts';
import { WeekGroup } from './WeekGroup.tsx';

/** An item that has a fault expands, and stays expanded while the fault is corrected. */
function useExpanded(atFault: string[]) {
  const [keys, set] = useState<string[]>([]);
  const has = (key: string) => keys.includes(key);
  const add = (more: string[]) => set([...new Set([...keys, ...more])]);
  if (!atFault.every(has)) add(atFault);
  const toggle = (key: string) =>
    has(key) ? set(keys.filter((other) => other !== key)) : add([key]);
  return { has, set, add, toggle };
}

const idsOf = (games: GameValues[]) => games.map(({ gameId }) => gameId);

function adviceWhileEmpty({ mechanic, needsGames }: PoolType, tournament: string | null) {
  if (mechanic === 'squares')
    return 'Squares are played on one game. Import it, or add it by hand.';
  if (tournament) return 'The site adds each game once it has a kickoff.';
  const later = needsGames ? '' : ' You can also do this later.';
  return `Import the games that players will pick, or add them by hand.${later}`;
}

interface GamesSectionProps {
  limitOn?: (game: GameValues) => GameLimit | undefined;
  saved?: SavedPool;
}

export function GamesSection({ limitOn, saved }: GamesSectionProps) {
  const form = usePoolForm();
  const { fields, append, remove, replace } = useFieldArray({
    control: form.control,
    name: 'games',
  });
  const [poolType, firstWeek, lastWeek, watched, againstSpread, rounds, tournament] = usePoolValues(
    ['poolType', 'week', 'lastWeek', 'games', 'scoring.againstSpread', 'rounds', 'tournament'],
  );
  const addButton = useRef<HTMLButtonElement>(null);
  const type = typeOf({ poolType });
  const { gamesPerWeek } = type;
  const span = spanOf({ poolType, week: firstWeek, lastWeek, rounds });
  const games = fields.map((field, index) => ({
    ...field,
    ...watched[index],
    id: field.id,
    index,
  }));
  const errors = form.formState.errors.games;
  const fault = errors?.message ?? errors?.root?.message;
  const atFault = games.filter(({ index }) => errors?.[index]);
  const openWeeks = useExpanded(weeksOf(atFault));
  const openGames = useExpanded(idsOf(atFault));

  function add(added: GameValues[]) {
    openWeeks.add(weeksOf(added));
    openGames.add(idsOf(added));
    append(added, { focusName: `games.${fields.length}.${type.homeFirst ? 'home' : 'away'}Team` });
  }

  function row(game: (typeof games)[number], alone: boolean) {
    const { id, index, gameId } = game;
    const limit = limitOn?.(game);
    return (
      <GameRow
        key={id}
        {...{ index, game, limit }}
        open={openGames.has(gameId)}
        onToggle={() => openGames.toggle(gameId)}
        onRemove={() => {
          remove(index);
          if (alone) addButton.current?.focus();
        }}
      >
        <GameFields {...{ index, game, type, limitOn }} onMove={(week) => openWeeks.add([week])} />
      </GameRow>
    );
  }

  return (
    <Card title="Games" aside={<Badge>{countOf(games.length, 'game')}</Badge>}>
      <p className="text-sm text-muted">
        {games.length === 0 && `${adviceWhileEmpty(type, tournament)} `}
        Times are New York time (ET).
        {saved?.games.some(({ fixtureId }) => fixtureId) &&
          ' A real fixture locks by its real kickoff, whatever later time it is given here.'}
      </p>
      {Boolean(againstSpread) && (
        <Notice>
          A line is the home team's, such as -3.5 for a favorite. Leave it empty until it is out:
          once anyone has joined, it cannot change.
        </Notice>
      )}
      <TeamNames league={type.league} />
      <div className={IMPORT_GRID}>
        {type.league === 'nfl' && hasNumberedWeeks({ poolType, rounds }) && (
          <NflImports
            held={form.getValues('games')}
            span={span}
            offersSeason={!saved}
            replace={replace}
            expand={openWeeks.set}
          />
        )}
        <GamesFile saved={saved} replace={replace} />
        {gamesPerWeek && rounds.length === 0 && (
          <Button size="small" onClick={() => add(newWeek(form.getValues(), gamesPerWeek))}>
            <CalendarPlus /> Add a Week of {gamesPerWeek} Games
          </Button>
        )}
      </div>
      {games.length > 0 && (
        <div className="space-y-2">
          <div className="flex justify-end gap-1">
            <Button size="small" variant="quiet" onClick={() => openWeeks.set(weeksOf(games))}>
              Expand All
            </Button>
            <Button size="small" variant="quiet" onClick={() => openWeeks.set([])}>
              Collapse All
            </Button>
          </div>
          {weeksOf(games).map((week) => {
            const inWeek = games.filter((game) => game.week === week);
            return (
              <WeekGroup
                key={week}
                week={week}
                games={inWeek}
                counts={weekCounts(span, week)}
                open={openWeeks.has(week)}
                onToggle={() => openWeeks.toggle(week)}
              >
                {inWeek.map((game) => row(game, inWeek.length === 1))}
              </WeekGroup>
            );
          })}
        </div>
      )}
      <ErrorNotice>{fault}</ErrorNotice>
      <Button
        ref={addButton}
        disabled={hasSquares({ poolType }) && games.length > 0}
        className="w-full"
        onClick={() => add([newGame(form.getValues())])}
      >
        <Plus /> Add Game
      </Button>
    </Card>
  );
}
