import { describe, expect, it } from 'vitest';
import { TestClock } from '#testing/clock.ts';
import { hasReferenceData, referenceCsv, referenceFile } from '#testing/reference.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { bowlTable, cfpDraw } from './oracle/postseason.ts';
import { seededDice } from './support/dice.ts';
import { drawHabits, drawWeek } from './support/office.ts';
import { expectBooks, openBracket, openPool, realBracket } from './support/postseason.ts';
import { finalWhistle, gameScores } from './support/seasons.ts';
import { MINUTE, iso } from './support/time.ts';

const FILE = 'data/cfb/games_2025_fbs.csv';
const ENTRANTS = 30;

const FIELD = [
  'Indiana',
  'Ohio State',
  'Georgia',
  'Texas Tech',
  'Oregon',
  'Ole Miss',
  'Texas A&M',
  'Oklahoma',
  'Alabama',
  'Miami',
  'Tulane',
  'James Madison',
].map((team, at) => ({ seed: at + 1, team }));

const BOWLS = {
  name: 'Bowl season',
  poolType: 'bowl-pickem',
  entryFee: 1237,
  prizeDistribution: { first: 57, second: 29, third: 14 },
};
const PLAYOFF = {
  name: 'College playoff',
  poolType: 'cfp-bracket',
  entryFee: 911,
  prizeDistribution: { first: 61, second: 26, third: 13 },
};

const postseason = () =>
  referenceCsv(FILE)
    .filter((row) => row.season_type === 'postseason')
    .map((row) => ({
      kickoff: Date.parse(row.start_date),
      homeTeam: row.home_team,
      awayTeam: row.away_team,
      homeScore: Number(row.home_points),
      awayScore: Number(row.away_points),
    }))
    .toSorted((a, b) => a.kickoff - b.kickoff);

const siteOnSelectionDay = () => siteForFile({ clock: new TestClock('2025-12-07T20:00:00Z') });

describe.skipIf(!hasReferenceData)('The 2025 bowls', () => {
  const site = siteOnSelectionDay();
  const dice = seededDice(46);
  let slate, pool;

  const send = ({ player }, picks) =>
    player.send('PUT', `${pool.path}/sheet`, {
      picks: picks.map(([gameId, { side, confidence }]) => ({
        gameId,
        pick: slate.find((game) => game.gameId === gameId)[`${side}Team`],
        confidence,
      })),
    });

  async function save(entrant, picks) {
    const { status, body } = await send(entrant, picks);
    expect([status, body.locked], body.message).toEqual([200, []]);
    for (const [gameId, pick] of picks) entrant.picks.set(gameId, pick);
  }

  /** The count takes only the ids from the import, and everything else from the file itself. */
  async function importSlate(creator) {
    const games = postseason();
    const later = realBracket(cfpDraw(FIELD), games).filter(({ round }) => round > 1);
    const preview = await creator.post('/api/schedules/preview?scores=ignore', referenceFile(FILE));
    expect(preview.problems).toEqual([]);
    const importOf = ({ homeTeam, kickoff }) =>
      preview.games.find((row) => row.homeTeam === homeTeam && row.gameTime === iso(kickoff));
    const known = games.filter((game) => later.every((call) => call.game !== game));
    slate = known.map((game) => ({ ...game, gameId: importOf(game).gameId }));
    return known.map(importOf).map((row) => ({ ...row, pickDeadline: row.gameTime }));
  }

  /** Some deal their open numbers out again and choose sides afresh, a minute before a kickoff. */
  async function changeMinds(next) {
    site.clock.set(next.kickoff - MINUTE);
    const open = slate.filter(({ kickoff }) => kickoff >= next.kickoff);
    for (const entrant of pool.entrants.filter(() => dice.chance(0.1))) {
      const picked = open.filter(({ gameId }) => entrant.picks.has(gameId));
      const numbers = picked.map(({ gameId }) => entrant.picks.get(gameId).confidence);
      const picks = dice
        .shuffled(picked)
        .map(({ gameId }, at) => [
          gameId,
          { side: dice.oneOf(['home', 'away']), confidence: numbers[at] },
        ]);
      if (picks.length > 0) await save(entrant, picks);
    }

    await site.goTo(next.kickoff);
    const late = pool.entrants.find(({ picks }) => picks.has(next.gameId));
    const { side, confidence } = late.picks.get(next.gameId);
    const switched = { side: side === 'home' ? 'away' : 'home', confidence };
    expect((await send(late, [[next.gameId, switched]])).status).toBe(409);
  }

  it(
    'ranks a confidence pool, and pays it with the last game',
    { timeout: 5 * MINUTE },
    async () => {
      const [creator, ...players] = await site.players(ENTRANTS + 1);
      const games = await importSlate(creator);
      expect(games).toHaveLength(39);
      pool = await openPool(site, creator, players, { ...BOWLS, games });
      for (const entrant of pool.entrants.slice(1)) {
        const habits = { ...drawHabits(dice), forgetsWeek: 0 };
        await save(entrant, drawWeek({ games: slate }, dice, habits));
      }

      const now = () => site.clock.now().getTime();
      const played = [];
      let changes = 0;
      for (const game of slate) {
        if (game.kickoff - MINUTE > now()) {
          await changeMinds(game);
          changes += 1;
        }
        site.clock.set(finalWhistle([game]));
        await site.admin.post(`${pool.path}/results`, { gameScores: gameScores([game]) });
        played.push(game);
        const paidOf = ({ prize }) => (game === slate.at(-1) ? prize : 0);
        const when = `after ${game.homeTeam} and ${game.awayTeam}`;
        await pool.expectTable(bowlTable(pool.entrants, played, BOWLS), when, paidOf);
      }

      expect(changes).toBeGreaterThan(10);
      await expectBooks(
        site,
        players,
        await pool.expectPaid(bowlTable(pool.entrants, slate, BOWLS)),
      );
    },
  );
});

describe.skipIf(!hasReferenceData)('The 2025 College Football Playoff', () => {
  const site = siteOnSelectionDay();

  it('ranks and pays a bracket pool', { timeout: 5 * MINUTE }, async () => {
    const draw = cfpDraw(FIELD);
    const real = realBracket(draw, postseason());
    const inOrder = real.toSorted((a, b) => a.game.kickoff - b.game.kickoff);
    const [creator, ...players] = await site.players(ENTRANTS + 1);
    const setup = { teams: FIELD, pickDeadline: iso(inOrder[0].game.kickoff) };
    const form = { ...PLAYOFF, setup };
    const dice = seededDice(12);
    const pool = await openBracket(site, creator, players, form, { draw, real, dice });

    const played = [];
    for (const call of inOrder) {
      await site.goTo(finalWhistle([call.game]));
      await site.admin.post(`${pool.path}/results`, {
        bracketResults: { [call.gameId]: { team: call.winner.team } },
      });
      played.push(call);
      await pool.expectAfter(
        real.filter((one) => played.includes(one)),
        `after ${call.gameId}`,
      );
    }
    await expectBooks(site, players, await pool.breakTie());
  });
});
