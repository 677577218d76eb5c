import { z } from 'zod';
import { groupBy } from '../../collections.ts';
import { invalid } from '../../problem.ts';
import { label, wholeNumber } from '../../protocol/fields.ts';
import { findTeam, teamKey } from '../../sports/teams.ts';
import { countOf, foldName } from '../../text.ts';
import { listFirstFew } from '../one-sheet/setup.ts';
import type { Format } from './formats.ts';
import type { SeededTeam } from './tree.ts';

export const MAX_NAME = 60;

export const seededTeam = z.object({
  region: label(MAX_NAME),
  seed: wholeNumber(1, 16),
  team: label(MAX_NAME),
});

/** A field that is not divided needs no regions named. */
export const teamInputOf = ({ onlyRegion }: Format): z.ZodType<SeededTeam> =>
  onlyRegion
    ? seededTeam.extend({
        region: z
          .unknown()
          .optional()
          .transform(() => onlyRegion),
      })
    : seededTeam;

const fault = (message: string) => invalid('setup.teams', message);

export const regionsOf = (teams: SeededTeam[]) => [
  ...groupBy(teams, ({ region }) => foldName(region)).values(),
];

/** Only four regions can be paired in more than one way. */
export function pairingInWords(teams: SeededTeam[]) {
  const [a, b, c, d] = regionsOf(teams).map(([first]) => first?.region);
  return d !== undefined && `In the Final Four, ${a} plays ${b}, and ${c} plays ${d}.`;
}

/** Checks a whole field and orders it. Two teams with one seed are a play-in pair. */
export function readField(format: Format, sent: SeededTeam[]): SeededTeam[] {
  const { league, regionNoun, seeds } = format;
  const regions = regionsOf(sent);
  if (regions.length !== format.regions) {
    const found = listFirstFew(
      regions.map((own) => `${own[0]?.region} (${countOf(own.length, 'team')})`),
    );
    throw fault(
      `The field needs ${format.regions} ${regionNoun}s, and has ${regions.length}: ${found}`,
    );
  }

  const seen = new Set<string>();
  const claim = (name: string) => {
    if (seen.has(teamKey(league, name))) throw fault(`${name} is in the field twice`);
    seen.add(teamKey(league, name));
  };
  return regions.flatMap((own) => {
    const region = own[0]?.region ?? '';
    const stray = own.find(({ seed }) => !seeds.includes(seed));
    if (stray)
      throw fault(`${stray.team} is seeded ${stray.seed}, but seeds run to ${seeds.length}`);
    return seeds
      .toSorted((a, b) => a - b)
      .flatMap((seed) => {
        const names = own
          .filter((team) => team.seed === seed)
          .map(({ team }) => findTeam(league, team)?.name ?? team);
        if (names.length === 0) throw fault(`${region} has no ${seed} seed`);
        if (names.length > (format.byes ? 1 : 2))
          throw fault(`${region} has ${names.length} teams seeded ${seed}`);
        for (const name of new Set([names.join(' / '), ...names])) claim(name);
        if (names[0] === names[1]) throw fault(`${names[0]} is in the field twice`);
        return names.map((team) => ({ region, seed, team }));
      });
  });
}
