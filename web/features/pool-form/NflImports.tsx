import { CalendarPlus, CalendarRange, Download } from 'lucide-react';
import { useState } from 'react';
import { byGameId, sameGame } from '#domain/pools/merge.ts';
import { weekCounts, weeksOf, type WeekSpan } from '#domain/pools/weeks.ts';
import { countOf } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { toast, toastFailure } from '#web/ui/toast.ts';
import { BulkImport } from './BulkImport.tsx';
import { ChoiceDialog } from './ChoiceDialog.tsx';
import { notYetIn, useSchedule } from './nfl-schedule.ts';
import { toGameValues, type GameValues } from './values.ts';

interface NflImportsProps {
  held: GameValues[];
  span: WeekSpan;
  offersSeason?: boolean | undefined;
  replace: (games: GameValues[]) => void;
  expand: (weeks: string[]) => void;
}

export function NflImports({ held, span, offersSeason, replace, expand }: NflImportsProps) {
  const { season, games, openWeeks } = useSchedule();
  const [choosing, setChoosing] = useState(false);
  const [asking, setAsking] = useState(false);
  const gamesIn = (weeks: string[]) =>
    games.filter(({ week }) => weeks.includes(week)).map(toGameValues);

  const weeks = openWeeks.filter((week) => weekCounts(span, week));
  const next = weeks.find((week) => !weeksOf(held).includes(week));

  function importSeason() {
    if (weeks.length === 0)
      return toastFailure('Nothing to import', "Every one of this pool's weeks has begun.");
    if (ownGames().length > 0) return setAsking(true);
    return addSeason([]);
  }

  /** Importing the season would replace these games, which were added or changed by hand. */
  function ownGames() {
    const bundled = byGameId(games.map(toGameValues));
    return held.filter((game) => !sameGame(game, bundled.get(game.gameId)));
  }

  function addSeason(kept: GameValues[]) {
    const imported = notYetIn(kept, gamesIn(weeks));
    replace([...kept, ...imported]);
    expand(weeks.slice(0, 3));
    const across = weeks.length === 1 ? '1 week' : `${weeks.length} weeks`;
    toast(
      `${season} NFL Schedule Imported`,
      `Added ${imported.length} real NFL games across ${across}!`,
    );
  }

  function importWeek(week: string) {
    const added = notYetIn(held, gamesIn([week]));
    setChoosing(false);
    if (added.length === 0)
      return toast('Already imported', `Your pool has every game of ${week}.`);
    replace([...held, ...added]);
    expand([week]);
    const [, number] = week.split(' ');
    return toast(
      'Games Imported Successfully!',
      `Added ${countOf(added.length, `NFL Week ${number} game to your pool`, `NFL Week ${number} games to your pool`)}.`,
    );
  }

  if (openWeeks.length === 0) {
    return (
      <p className="col-span-full text-sm text-muted">
        The {season} season has no open weeks left to import, so add games from a file or by hand.
      </p>
    );
  }
  return (
    <>
      {next && (
        <Button
          variant={held.length === 0 ? 'primary' : 'secondary'}
          size={held.length === 0 ? 'medium' : 'small'}
          className={held.length === 0 ? 'col-span-full' : undefined}
          onClick={() => importWeek(next)}
        >
          <CalendarPlus /> Add the NFL's {next} Games
        </Button>
      )}
      {offersSeason && (
        <Button size="small" onClick={importSeason}>
          <CalendarRange /> Import Full Season
        </Button>
      )}
      <Button size="small" onClick={() => setChoosing(true)}>
        <Download /> Bulk Import NFL Games
      </Button>
      {asking && (
        <ChoiceDialog
          title="Keep your own games?"
          description={`The form holds ${countOf(ownGames().length, 'game')} that you added or changed, which the season would replace.`}
          answers={{
            'Keep Them': () => addSeason(ownGames()),
            'Replace Them': () => addSeason([]),
          }}
          onClose={() => setAsking(false)}
        />
      )}
      {choosing && (
        <BulkImport suggested={next} onImport={importWeek} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
