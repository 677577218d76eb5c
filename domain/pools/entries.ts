export const MAX_TEAM_NAME = 40;

interface Named {
  username: string;
  teamName: string | null;
}

/** A person's first entry goes by their name, and each later one starts with a number after it. */
export function nameForNewEntry(username: string, held: readonly (string | null)[]) {
  if (held.length === 0) return null;
  let number = held.length + 1;
  while (held.includes(`${username} #${number}`)) number += 1;
  return `${username} #${number}`;
}

/** Gives the ` #2` that ends a name which was made for an entry, or else an empty string. */
export function numberInName({ username, teamName }: Named) {
  const rest = teamName?.startsWith(username) ? teamName.slice(username.length) : '';
  return /^ #\d+$/.test(rest) ? rest : '';
}

/** Names an entry to other people. Its owner is always named, since anybody can copy a team name. */
export function entryName(pool: { entriesPerUser: number }, { username, teamName }: Named) {
  if (pool.entriesPerUser === 1 || !teamName) return username;
  return numberInName({ username, teamName }) ? teamName : `${teamName} (${username})`;
}

/** Names an entry to its owner, at the start of a sentence. */
export const youOrEntry = (pool: { entriesPerUser: number }, { username, teamName }: Named) =>
  pool.entriesPerUser === 1 ? 'You' : `Your entry "${teamName ?? username}"`;

interface Seats {
  entriesPerUser: number;
  maxParticipants: number;
  currentParticipants: number;
}

/** Says how many more entries someone who holds this many could have. */
export const roomForEntries = (pool: Seats, held: number) =>
  Math.max(
    0,
    Math.min(pool.entriesPerUser - held, pool.maxParticipants - pool.currentParticipants),
  );

const MAX_GIFTS_AT_ONCE = 25;

/** Nobody holds more unclaimed gifts than there are seats left. Other people's do not count. */
export const roomForGifts = (pool: Seats, unclaimed: number) =>
  Math.max(
    0,
    Math.min(MAX_GIFTS_AT_ONCE, pool.maxParticipants - pool.currentParticipants - unclaimed),
  );
