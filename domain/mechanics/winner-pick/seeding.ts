import { z } from 'zod';
import { yearOfNext } from '../../fixtures/tournaments.ts';
import type { PoolRound } from '../../pool-types/pool-type.ts';
import { parse } from '../../protocol/parse.ts';
import { readFieldFile } from '../bracket/field-file.ts';
import { readField, seededTeam } from '../bracket/field.ts';
import { FORMATS } from '../bracket/formats.ts';
import type { Meeting } from '../bracket/from-fixture.ts';
import { playTournament } from '../bracket/tournament.ts';
import { drawBracket, type Calls, type SeededTeam } from '../bracket/tree.ts';
import type { SetupReader } from '../mechanic.ts';
import { MAX_TEAMS } from '../one-sheet/setup.ts';

/** A playoff pool's matchups follow from these seeds, and from the results that the site knows. */
export interface Seeding {
  teams: SeededTeam[];
  results: Calls;
}

const seedsInput = z.object({
  setup: z.object({ teams: z.array(seededTeam).max(MAX_TEAMS).default([]) }),
});

/** Gives no teams when none were sent, since a creator may add each game by hand instead. */
export function readSeeds(setup: unknown) {
  const { teams } = parse(seedsInput, { setup }).setup;
  return teams.length > 0 ? readField(FORMATS.nfl, teams) : [];
}

export const SEEDS_READER: SetupReader = {
  check: (setup) => void readSeeds(setup),
  readFile(file) {
    const { items, ...notes } = readFieldFile(FORMATS.nfl, file);
    return { teams: items.map((team) => ({ ...team })), ...notes };
  },
};

/** Lists the matchups that are settled, with the pool's game for each. Its own results come first. */
export function playoffMatchups<G extends Meeting>(
  { rounds }: { rounds: readonly PoolRound[] },
  { teams, results }: Seeding,
  games: readonly G[],
  now: Date,
) {
  const bracket = drawBracket(FORMATS.nfl, teams);
  const { matchups } = playTournament(bracket, results, games, yearOfNext('nfl', now));
  return matchups.filter(({ week }) => rounds.some(({ name }) => name === week));
}
