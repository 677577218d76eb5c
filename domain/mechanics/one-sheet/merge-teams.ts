/** A whole field replaces the one held. Part of one is laid over it, place by place. */
export function mergeTeams<Team>(
  held: Team[],
  read: Team[],
  places: number,
  placeOf: (team: Team) => string,
) {
  const given = new Set(read.map(placeOf));
  const kept = given.size < places ? held.filter((team) => !given.has(placeOf(team))) : [];
  return [...kept, ...read];
}
