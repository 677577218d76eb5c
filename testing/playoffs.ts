import { formatOf } from '#domain/mechanics/bracket/formats.ts';
import { drawBracket, sidesOf } from '#domain/mechanics/bracket/tree.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { DAY } from '#domain/time/display.ts';

const seeded = (region, teams) =>
  teams.split(' ').map((team, at) => ({ region, seed: at + 1, team: findTeam('nfl', team).name }));

/** These are the seeds of the 2025 season. */
export const nflField = () => [
  ...seeded('AFC', 'DEN NE JAX PIT HOU BUF LAC'),
  ...seeded('NFC', 'SEA CHI PHI CAR LA SF GB'),
];

export const cfpField = () =>
  Array.from({ length: 12 }, (_, at) => ({ seed: at + 1, team: `College ${at + 1}` }));

/** Fills a whole bracket with the `better` or the `worse` seed of each game. */
export function bracketBySeed(poolType, field, seed) {
  const format = formatOf(typeOf({ poolType }));
  const bracket = drawBracket(
    format,
    field.map((team) => ({ region: format.onlyRegion, ...team })),
  );
  const calls = {};
  for (const game of bracket.games) {
    const sides = sidesOf(game, calls).toSorted(
      (a, b) => bracket.lineOf(a).seed - bracket.lineOf(b).seed,
    );
    calls[game.id] = { team: sides[seed === 'better' ? 0 : 1] };
  }
  return Object.entries(calls).map(([gameId, { team }]) => ({ gameId, team }));
}

/** Enters the NFL's field on a site, with helpers for what an administrator does next. */
export async function enterNflField(site, key = 'nfl-2027') {
  const path = `/api/admin/tournaments/${key}`;
  const enter = (body) => site.admin.post(path, body);
  const current = async () =>
    (await site.admin.get('/api/tournaments')).tournaments.find((one) => one.key === key);
  await enter({ setup: { teams: nflField(), pickDeadline: site.clock.in(DAY) } });
  return {
    path,
    enter,
    current,
    /** Gives each matchup that lacks one a kickoff, a day from now. */
    async schedule() {
      const due = (await current()).matchups.filter(({ gameTime }) => !gameTime);
      await enter({ kickoffs: Object.fromEntries(due.map(({ id }) => [id, site.clock.in(DAY)])) });
    },
    /** Scores a round's fixtures. The home team wins, unless the visitors are among `upsets`. */
    async score(week, upsets = []) {
      const visitors = upsets.map((code) => findTeam('nfl', code).name);
      const fixtures = (await site.admin.get('/api/admin/fixtures')).fixtures
        .filter((fixture) => fixture.week === week)
        .map(({ id, awayTeam }) => ({
          id,
          result: { homeScore: 20, awayScore: visitors.includes(awayTeam) ? 27 : 13 },
        }));
      return site.admin.post('/api/admin/fixtures', { fixtures });
    },
  };
}
