import { Download } from 'lucide-react';
import { useState } from 'react';
import { matchupName } from '#domain/pools/games.ts';
import { countOf } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { kickoffOf } from '../picks/GameStatus.tsx';
import { useSchedule } from './nfl-schedule.ts';

interface BulkImportProps {
  suggested: string | undefined;
  onImport: (week: string) => void;
  onClose: () => void;
}

export function BulkImport({ suggested, onImport, onClose }: BulkImportProps) {
  const { season, games, openWeeks } = useSchedule();
  const [week, setWeek] = useState(suggested ?? openWeeks[0] ?? '');
  const gamesIn = (wanted: string) => games.filter((game) => game.week === wanted);

  return (
    <Dialog
      title="Bulk Import NFL Games"
      description={`Weeks of the ${season} season that have not begun.`}
      onClose={onClose}
    >
      <SelectField
        label="Week to import"
        value={week}
        onChange={({ target }) => setWeek(target.value)}
      >
        <Options
          of={openWeeks.map((open) => [open, `${open} (${countOf(gamesIn(open).length, 'game')})`])}
        />
      </SelectField>
      <div className="grid grid-cols-[auto_1fr] gap-2">
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" onClick={() => onImport(week)}>
          <Download /> Import {week}
        </Button>
      </div>
      <ul aria-label="Matchups" className="divide-y text-sm">
        {gamesIn(week).map((game) => (
          <li key={game.gameId} className="py-1.5">
            <p className="font-medium">{matchupName(game)}</p>
            <p className="text-xs text-muted">{kickoffOf(game)}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
