import { Download } from 'lucide-react';
import { useState } from 'react';
import { weeksOf } from '#domain/pools/weeks.ts';
import { linkTo } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';

const FileLink = ({ href, children }: { href: string; children: string }) => (
  <a href={href} download className={buttonClass({ size: 'small' })}>
    <Download /> {children}
  </a>
);

export function Exports({ state }: { state: PoolState }) {
  const params = { id: state.pool.id };
  const weeks = weeksOf(screensOf(state.pool).slots(state));
  const [week, setWeek] = useState('');
  const query = { week: week || undefined };
  return (
    <Card title="Export as CSV">
      {weeks.length > 1 && (
        <SelectField
          label="Picks from"
          hint={week && "The standings are then that week's too."}
          value={week}
          onChange={({ target }) => setWeek(target.value)}
        >
          <option value="">Start to finish</option>
          <Options of={weeks} />
        </SelectField>
      )}
      <div className="grid grid-cols-2 gap-2">
        <FileLink href={linkTo('GET /api/pools/:id/export/standings', { params, query })}>
          Standings
        </FileLink>
        <FileLink href={linkTo('GET /api/pools/:id/export/picks', { params, query })}>
          Picks
        </FileLink>
      </div>
    </Card>
  );
}
