import { HOUR, iso, MINUTE } from '../../support/time.ts';

const TEAMS = ['DAL', 'PHI', 'KC', 'LAC', 'BAL', 'BUF'];
const SPONSORSHIPS = ['none', 'none', 'none', 'with a fee', 'with a fee', 'free to enter'];
const PLACES = [
  [100],
  [70, 30],
  [50, 30, 20],
  [48, 32, 20],
  [40, 25, 15, 10, 10],
  [37, 29, 21, 13],
  [31, 23, 17, 13, 9, 7],
];
const LIMITS = [1, 3, 3, 4];
const LIVES = [2, 3];
const AUTO_PICKS = [0, 1, 1, 2, 3];

const weekly = (world) => ({
  lastWeek: world.whole(2, 4),
  weeklyPercent: world.dice.oneOf([10, 33, 50, 67, 100]),
});

const takesLateJoiners = (world) => ({
  ...weekly(world),
  weeklyTiebreaker: world.dice.chance(0.5),
  lastWeek: world.whole(3, 4),
  entryFee: world.whole(100, 2500),
  lateJoining: true,
  seats: 9,
});

/** Each kind gives the terms in which it differs from a Pick 'Em of one week. */
const KINDS = [
  (world) => ({ survivor: true, lastWeek: world.whole(2, 3) }),
  (world) => ({ survivor: true, lastWeek: world.whole(2, 4), entriesPerUser: 3, seats: 7 }),
  (world) => ({
    survivor: true,
    lastWeek: world.whole(3, 4),
    lives: world.draw(LIVES),
    seats: world.whole(4, 7),
    rebuyDeadlineWeek: 3,
  }),
  () => ({ survivor: true, lastWeek: 4, lives: 2, rebuyDeadlineWeek: 3, seats: 7 }),
  () => ({}),
  (world) => ({ free: true, entryFee: 0, sponsored: 0, survivor: world.dice.chance(0.3) }),
  (world) => ({ ...weekly(world), weeklyTiebreaker: world.dice.chance(0.7), seats: 7 }),
  (world) => ({
    ...weekly(world),
    lastWeek: 3,
    dropWorstWeeks: world.whole(1, 2),
    weeklyTiebreaker: true,
  }),
  (world) => ({ lastWeek: 2, dropWorstWeeks: 1, seats: world.whole(5, 8) }),
  takesLateJoiners,
  takesLateJoiners,
];

/** Survivor's four teams meet every week, so that an entry's used teams narrow its choice. */
function drawGames({ books, dice }, { survivor, lastWeek }) {
  const perWeek = survivor || lastWeek > 1 ? 2 : 3;
  return Array.from({ length: lastWeek }, (_, earlier) => earlier + 1).flatMap((week) => {
    const teams = dice.shuffled(TEAMS.slice(0, perWeek * 2));
    return Array.from({ length: perWeek }, (_, index) => ({
      gameId: `w${week}g${index + 1}`,
      week,
      locksAt: books.now + (1 + week * 2) * HOUR + (survivor ? 0 : index * 20 * MINUTE),
      away: teams[index * 2],
      home: teams[index * 2 + 1],
      voidable: !survivor || index === 0,
    }));
  });
}

export function drawTerms(world) {
  const sponsorship = world.draw(SPONSORSHIPS);
  const terms = {
    survivor: false,
    free: false,
    lastWeek: 1,
    lives: 1,
    weeklyPercent: 0,
    weeklyTiebreaker: false,
    dropWorstWeeks: 0,
    creator: world.someone(),
    seats: world.whole(2, 7),
    places: world.draw(PLACES),
    entriesPerUser: world.draw(LIMITS),
    autoPickWeeks: world.draw(AUTO_PICKS),
    entryFee: sponsorship === 'free to enter' ? 0 : world.whole(100, 2500),
    sponsored: sponsorship === 'none' ? 0 : world.whole(100, 5000),
    rebuyDeadlineWeek: world.whole(1, 2),
    ...world.draw(KINDS)(world),
  };
  const games = drawGames(world, terms);
  const entryDeadline = terms.lateJoining ? games.at(-1).locksAt - 10 * MINUTE : undefined;
  return { ...terms, games, entryDeadline };
}

const splitOf = ([first, second = 0, third = 0]) => ({ first, second, third });

export const formOf = ({ survivor, places, ...terms }) => ({
  poolType: survivor ? 'survivor' : 'nfl-pickem',
  free: terms.free,
  entryFee: terms.entryFee,
  sponsoredPrizeAmount: terms.sponsored,
  maxParticipants: terms.seats,
  ...(places.length > 3 ? { prizePlaces: places } : { prizeDistribution: splitOf(places) }),
  sponsoredPool: terms.sponsored > 0,
  name: 'Simulated',
  week: 'Week 1',
  lastWeek: terms.lastWeek,
  entryDeadline: terms.entryDeadline && iso(terms.entryDeadline),
  entriesPerUser: terms.entriesPerUser,
  weeklyPrizePercent: terms.weeklyPercent,
  weeklyTiebreaker: terms.weeklyTiebreaker,
  dropWorstWeeks: terms.dropWorstWeeks,
  autoPickWeeks: terms.autoPickWeeks,
  lives: terms.lives,
  ...(survivor && { rebuyEnabled: true, rebuyDeadlineWeek: terms.rebuyDeadlineWeek }),
  games: terms.games.map(({ gameId, week, locksAt, away, home }) => ({
    gameId,
    week: `Week ${week}`,
    awayTeam: away,
    homeTeam: home,
    gameTime: iso(locksAt),
    pickDeadline: iso(locksAt),
  })),
});
