interface EntrantNameProps {
  username: string;
  teamName: string | null;
  isMe?: boolean;
}

/** The username stays beside a team's name, which anybody could copy. */
export function EntrantName({ username, teamName, isMe }: EntrantNameProps) {
  const note = isMe ? 'You' : teamName && username;
  return (
    <span className="grid min-w-0 text-left" title={teamName ?? username}>
      <bdi className="truncate font-semibold">{teamName ?? username}</bdi>
      {note && <bdi className="truncate text-xs font-normal text-muted">{note}</bdi>}
    </span>
  );
}
