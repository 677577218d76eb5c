import { useState } from 'react';
import type { Player } from '#domain/mechanics/lineup/players.ts';
import {
  limitsOf,
  pointsOf,
  STATISTIC_IDS,
  STATISTICS,
  type Statistic,
  type StatLine,
} from '#domain/mechanics/lineup/points.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { capitalised } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { fantasyPoints } from './Breakdown.tsx';

interface LineDialogProps {
  pool: PoolView;
  player: Player;
  line: StatLine;
  /** This gets only the statistics that were typed, so the rest keep up with what is saved. */
  onDone: (line: StatLine) => void;
  onClose: () => void;
}

const isKicking = (statistic: Statistic) => /^(?:fieldGoals|extraPoints)/.test(statistic);

export function LineDialog({ pool, player, line, onDone, onClose }: LineDialogProps) {
  const [typed, setTyped] = useState<Partial<Record<Statistic, string>>>({});
  const textOf = (id: Statistic) => typed[id] ?? String(line[id] || '');
  const touched = Object.fromEntries(Object.entries(typed).map(([id, text]) => [id, Number(text)]));
  const ownFirst = STATISTIC_IDS.toSorted((a, b) =>
    player.position === 'K' ? Number(isKicking(b)) - Number(isKicking(a)) : 0,
  );
  return (
    <Dialog
      title={player.name}
      description={`${player.position}, ${player.team}`}
      onClose={onClose}
    >
      <form
        className="grid grid-cols-2 items-end gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          onDone(touched);
        }}
      >
        {ownFirst.map((id) => (
          <TextField
            key={id}
            label={capitalised(STATISTICS[id][1])}
            type="number"
            placeholder="0"
            {...limitsOf(id)}
            value={textOf(id)}
            onChange={({ target }) => setTyped({ ...typed, [id]: target.value })}
          />
        ))}
        <Button type="submit" variant="primary" className="col-span-2">
          Use This Line ({fantasyPoints(pointsOf({ ...line, ...touched }, pool))})
        </Button>
      </form>
    </Dialog>
  );
}
