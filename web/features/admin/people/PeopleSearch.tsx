import { Badge } from '#web/ui/Badge.tsx';
import { TextField } from '#web/ui/fields.tsx';
import type { PersonView } from '#domain/protocol/console.ts';
import { formatSats } from '#domain/money/sats.ts';
import { Awaiting } from '#web/ui/states.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { api } from '#web/live/api.ts';
import { type ReactNode, useState } from 'react';

export const PersonBadges = ({ person }: { person: PersonView }) => (
  <>
    {person.isAdmin && <Badge tone="blue">Administrator</Badge>}
    {person.suspended && <Badge tone="red">Suspended</Badge>}
  </>
);

interface PeopleSearchProps {
  perPage: number;
  first?: string | undefined;
  row: (person: PersonView, summary: ReactNode) => ReactNode;
}

function Matches({ search, perPage, row }: PeopleSearchProps & { search: string }) {
  const load = usePagedLoad(search, null, (cursor) =>
    api('GET /api/admin/users', { query: { search, cursor, limit: perPage } }),
  );
  if (!load.data) return <Awaiting load={load}>Searching...</Awaiting>;
  if (load.data.users.length === 0)
    return <p className="text-sm text-muted">Nobody matches that.</p>;
  return (
    <>
      <ul className="-mx-2">
        {load.data.users.map((person) => (
          <li key={person.id}>
            {row(
              person,
              <>
                <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
                  <bdi className="min-w-0 font-semibold">{person.username}</bdi>
                  <PersonBadges person={person} />
                </span>
                <span className="shrink-0 text-sm">{formatSats(person.balance)}</span>
              </>,
            )}
          </li>
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={load.data.nextCursor} />
    </>
  );
}

export const PERSON_ROW =
  'flex min-h-11 w-full items-center gap-3 rounded-xl p-2 text-left hover:bg-raised';

export function PeopleSearch(props: PeopleSearchProps) {
  const [typed, setTyped] = useState(props.first ?? '');
  const search = typed.trim();
  return (
    <>
      <TextField
        label="Username or email"
        type="search"
        autoCapitalize="none"
        maxLength={254}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Matches key={search} search={search} {...props} />
    </>
  );
}
