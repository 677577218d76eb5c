import { describe, expect, it } from 'vitest';
import { scoreboardOf } from '#demo/scoreboard.ts';
import { sum } from '#domain/collections.ts';
import { scoreInOrder } from '#domain/pools/games.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { beforeKickoff, siteWithFeed } from '#testing/feed.ts';
import { openAny } from '#testing/mechanics.ts';
import { enterNflField } from '#testing/playoffs.ts';
import { hasReferenceData, referenceJson } from '#testing/reference.ts';

const SUPER_BOWL_DAY = '2025-02-09';

function playoffGame(id, week, awayTeam, homeTeam, kickoff, competition = {}) {
  const [event] = scoreboardOf([
    { id, season: 2026, week, awayTeam, homeTeam, kickoff, state: 'pre' },
  ]).events;
  return {
    ...event,
    season: { year: 2026, type: 3 },
    competitions: [{ ...event.competitions[0], ...competition }],
  };
}

it('keeps playoff rounds apart, and leaves out all-star games', async () => {
  const { site, feed } = await siteWithFeed('2027-01-10T12:00:00Z');
  const kickoff = '2027-01-20T18:00Z';
  const listed = async (league, events) => {
    feed.scoreboard = { events };
    const { games } = await site.admin.post('/api/schedules/feed', {
      league,
      from: '2027-01-20',
      to: '2027-01-20',
    });
    return games.map(({ week, title }) => [week, title].filter(Boolean).join(': '));
  };
  const headed = (headline) => ({ notes: [{ headline }] });
  const nfl = ['Bears', 'Bills', 'Eagles', 'AFC', 'Rams'].map((team, at) =>
    playoffGame(`${at}`, at + 1, team, team === 'AFC' ? 'NFC' : 'Lions', kickoff),
  );
  expect(await listed('nfl', nfl)).toEqual([
    'Divisional',
    'Wild Card',
    'Super Bowl',
    'Conference Championships',
  ]);
  expect(
    await listed('nba', [
      playoffGame('6', 1, 'Team Stars', 'Team World', kickoff, {
        type: { abbreviation: 'ALLSTAR' },
      }),
    ]),
  ).toEqual([]);
  const bowls = ['Sun Bowl', 'Senior Bowl', 'College Football Playoff Semifinal at the Peach Bowl'];
  expect(
    await listed(
      'college-football',
      bowls.map((name, at) => playoffGame(`1${at}`, 1, `A${at}`, `B${at}`, kickoff, headed(name))),
    ),
  ).toEqual(['Bowls: Sun Bowl', `Semifinals: ${bowls[2]}`]);
});

it("gives a playoff pool its games from the feed, and joins the feed's to an administrator's", async () => {
  const { site, feed } = await siteWithFeed('2027-01-15T17:00:00Z');
  const field = await enterNflField(site);
  await field.enter({ kickoffs: { R1G1: site.clock.in(DAY) } });
  const { creator, path } = await openAny(site, {
    poolType: 'nfl-playoffs',
    games: [],
    tournament: 'nfl-2027',
  });
  const later = site.clock.in(2 * DAY);
  feed.scoreboard = {
    events: [
      playoffGame('1', 1, 'Los Angeles Chargers', 'New England Patriots', later),
      playoffGame('2', 1, 'Buffalo Bills', 'Jacksonville Jaguars', later),
    ],
  };
  await site.goTo(site.clock.in(HOUR));
  await site.sweep();
  expect(
    (await creator.get(`${path}/games`)).games.map(({ week, locksAt }) => [week, locksAt]),
  ).toEqual([
    ['Wild Card', later],
    ['Wild Card', later],
  ]);
});

describe.skipIf(!hasReferenceData)('with recorded replies', () => {
  /** Gives the recorded Super Bowl as it read during a period, or at half time. */
  function during(period, name = 'STATUS_IN_PROGRESS') {
    const reply = referenceJson('data/espn/nfl_scoreboard_superbowl.json');
    const [event] = reply.events;
    event.status = { period, type: { name, state: 'in', completed: false } };
    for (const side of event.competitions[0].competitors) {
      side.linescores = side.linescores.slice(0, period);
      side.score = String(sum(side.linescores.map(({ value }) => value)));
    }
    return reply;
  }

  it('pays each period of squares as the feed reports it over', async () => {
    const { site, feed, poolFromFeed } = await siteWithFeed(`${SUPER_BOWL_DAY}T12:00:00Z`);
    const final = referenceJson('data/espn/nfl_scoreboard_superbowl.json');
    feed.scoreboard = beforeKickoff(final);
    const { path, players, stored, current, live } = await poolFromFeed(
      'nfl',
      SUPER_BOWL_DAY,
      SUPER_BOWL_DAY,
      { poolType: 'squares', entrants: 1 },
    );
    await players[0].post(`${path}/entries`, { quantity: 99 });
    expect((await stored())[0]).toMatchObject({ title: 'Super Bowl LIX', neutralSite: true });
    await site.goTo(`${SUPER_BOWL_DAY}T23:30:00Z`);

    async function paidAfter(reply) {
      feed.scoreboard = reply;
      await site.goTo(site.clock.in(10 * MINUTE));
      await site.sweep();
      return (await current()).weeklyPrizes.filter(({ status }) => status === 'paid').length;
    }
    expect(await paidAfter(during(1, 'STATUS_END_PERIOD'))).toBe(0);
    expect((await live()).scores[0]).toMatchObject({ homeScore: 7, awayScore: 0 });
    expect(await paidAfter(during(2))).toBe(1);
    expect(await paidAfter(during(2, 'STATUS_HALFTIME'))).toBe(2);
    expect(await paidAfter(during(1))).toBe(2);
    expect(await paidAfter(final)).toBe(3);
    const { periodScores } = await players[0].get(`${path}/squares`);
    expect(['q1', 'half', 'q3', 'final'].map((id) => scoreInOrder({}, periodScores[id]))).toEqual([
      '0-7',
      '0-24',
      '6-34',
      '22-40',
    ]);
    expect((await current()).status).toBe('completed');
  });

  it("reads March's regions and seeds for the administrator", async () => {
    const { site, feed } = await siteWithFeed('2026-03-16T12:00:00Z');
    feed.scoreboard = referenceJson('data/espn/ncaam_scoreboard_tournament_2026.json');
    const { teams, pickDeadline } = await site.admin.post('/api/admin/tournaments/feed/march', {
      from: '2026-03-19',
    });
    expect([teams.length, pickDeadline]).toEqual([6, '2026-03-20T17:35:00.000Z']);
    expect(teams).toContainEqual({ region: 'West', seed: 1, team: 'Arizona' });
  });
});
