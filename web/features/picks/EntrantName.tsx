import { numberInName } from '#domain/pools/entries.ts';

interface Named {
  username: string;
  teamName: string | null;
}

/** A long name is cut short before its number, which is all that tells two entries apart. */
export function EntryLabel({ entry }: { entry: Named }) {
  const number = numberInName(entry);
  return (
    <span className="flex min-w-0 font-semibold">
      <bdi className="truncate">{number ? entry.username : (entry.teamName ?? entry.username)}</bdi>
      {number && <span className="shrink-0 whitespace-pre">{number}</span>}
    </span>
  );
}

/** The username stays beside a team's name, which anybody could copy. */
export const ownerBeside = (entry: Named) =>
  entry.teamName && !numberInName(entry) && entry.username;

export function EntrantName({ username, teamName, isMe }: Named & { isMe?: boolean }) {
  const note = isMe ? 'You' : ownerBeside({ username, teamName });
  return (
    <span className="grid min-w-0 text-left" title={teamName ?? username}>
      <EntryLabel entry={{ username, teamName }} />
      {note && <bdi className="truncate text-xs font-normal text-muted">{note}</bdi>}
    </span>
  );
}
