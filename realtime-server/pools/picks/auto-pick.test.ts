import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { openAny, openSurvivor } from '#testing/mechanics.ts';
import { upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { openWeekly } from '#testing/weekly.ts';

const site = siteForFile();

const inShort = (picks) =>
  picks.map(({ gameId, outcome, automatic }) => `${gameId} ${outcome}${automatic ? ' auto' : ''}`);

describe("in Pick 'Em", () => {
  it('takes the home team as each game locks, for as many weeks as the pool allows', async () => {
    const { path, players, pickAll, reach, grade, picksOf, column, told } = await openWeekly(site, {
      autoPickWeeks: 1,
    });
    const socket = await players[0].socket();
    onTestFinished(() => socket.socket.close());
    await socket.subscribe(`user:${players[0].id}`);
    await pickAll(1, [null, 'A-', 'AA']);
    await reach('1a');
    await socket.receives('entry:updated', ({ picks }) => picks[0]?.automatic);
    expect(inShort(await picksOf(players[0]))).toEqual(['1a home auto']);

    await reach('2b');
    expect(inShort(await picksOf(players[1]))).toEqual(['1a away', '1b home auto']);
    expect(inShort(await picksOf(players[2]))).toEqual([
      '1a away',
      '1b away',
      '2a home auto',
      '2b home auto',
    ]);
    await grade(1, 'HH');
    expect(await column('score')).toEqual([2, 1, 0]);
    expect(await told(players[0])).toContain('auto_picked');
    expect(
      (await players[2].get(`${path}/picks/all?week=1`)).picks.filter(({ automatic }) => automatic),
    ).toHaveLength(3);
    expect((await players[2].get(`${path}/export/picks?week=2`)).text).toMatch(
      /Automatic\r\n.*,Yes\r\n/,
    );
  });

  it('scores a game that its own result locks, and spends no week on a void one', async () => {
    const { players, grade, picksOf, column } = await openWeekly(site, {
      autoPickWeeks: 1,
      entrants: 1,
    });
    await grade(1, 'VV');
    await grade(2, 'HA');
    expect([inShort(await picksOf(players[0])), await column('score')]).toEqual([
      ['2a home auto', '2b home auto'],
      [1],
    ]);
  });

  it('picks nothing that locked before the entry joined', async () => {
    const { pool, reach, picksOf } = await openWeekly(site, {
      autoPickWeeks: 1,
      entryDeadline: site.clock.in(2 * DAY),
    });
    await reach('1a');
    const late = await site.register();
    await late.enter(pool);
    await reach('1b');
    expect(inShort(await picksOf(late))).toEqual(['1b home auto']);
  });

  it('takes the favorite at the lowest free number, and skips a game that had no line', async () => {
    const games = upcomingGames(site.clock, 4).map((game, at) => ({
      ...game,
      spread: [3.5, -7, -1, null][at],
    }));
    const terms = { games, autoPickWeeks: 1, confidence: true, againstSpread: true };
    const { players, save, picksOf } = await openAny(site, terms);
    await save(players[0], [{ gameId: 'g3', pick: 'away', confidence: 1 }]);
    await site.goTo(games[3].gameTime);
    const picks = await picksOf(players[0]);
    expect(picks.map(({ outcome, confidence }) => `${outcome} ${confidence}`)).toEqual([
      'away 2',
      'home 3',
      'away 1',
    ]);
  });
});

describe('in Survivor', () => {
  it("waits for the week's last lock, and takes a team that is unused", async () => {
    const { players, pick, pickAll, reach, grade, play, teamsOf, outIn } = await openSurvivor(
      site,
      { entrants: 3, autoPickWeeks: 1 },
    );
    await pick(players[1], 3, 'GB');
    await pickAll(1, [null, null, 'PHI']);
    await reach(1, 'sunday');
    expect(await teamsOf(players[0])).toEqual([]);
    await reach(1, 'monday');
    expect([await teamsOf(players[0]), await teamsOf(players[1])]).toEqual([
      ['Green Bay Packers'],
      ['Detroit Lions', 'Green Bay Packers'],
    ]);
    await grade(1, { PHI: 'win', GB: 'win' });

    // The first player has used their week, and the third has not.
    await play(2, [null, null, null]);
    expect(await outIn()).toEqual([2, 1, null]);
  });
});

describe('Survivor lives', () => {
  it('cost one for a loss or a missed week, and all who have any left share', async () => {
    const { path, players, play, column, outIn, gains, told } = await openSurvivor(site, {
      entrants: 4,
      lives: 2,
    });
    await play(1, ['PHI', 'DAL', null, 'DAL']);
    expect([await column('livesLeft'), await outIn()]).toEqual([
      [2, 1, 1, 1],
      [null, null, null, null],
    ]);
    expect(await told(players[1])).toContain('life_lost');
    await play(2, ['GB', 'GB', 'DET', 'GB']);
    await play(3, ['BUF', 'BUF', null, 'BAL']);

    expect([await column('livesLeft'), await outIn(), await column('rank')]).toEqual([
      [2, 1, 0, 0],
      [null, null, 2, 3],
      [1, 1, 4, 3],
    ]);
    expect(await gains()).toEqual([2000, 2000, 0, 0]);
    const { participants } = await players[0].get(`${path}/weekly-results`);
    expect(participants.map(({ spareLivesLost }) => spareLivesLost)).toEqual([[], [1], [1], [1]]);
  });

  it('come back with a correction, and a rebuy gives one', async () => {
    const { players, play, grade, rebuy, column, gains } = await openSurvivor(site, {
      entrants: 3,
      weeks: 4,
      lives: 2,
      rebuyEnabled: true,
    });
    await play(1, ['DAL', 'GB', 'GB']);
    await play(2, ['DET', 'BUF', 'BUF']);
    await rebuy(players[0]);
    expect([await column('livesLeft'), await gains()]).toEqual([
      [1, 2, 2],
      [-1000, 0, 0],
    ]);
    await grade(1, { DAL: 'win' });
    expect([await column('livesLeft'), await gains()]).toEqual([
      [1, 2, 2],
      [0, 0, 0],
    ]);
  });
});
