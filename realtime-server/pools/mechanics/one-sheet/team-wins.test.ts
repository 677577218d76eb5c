import { describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { CLUBS, mlbLines, PLAYOFF_TEAMS, sheetForm } from '#testing/fields.ts';
import { openAny } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

describe('over and under', () => {
  const open = () => openAny(site, sheetForm(site.clock, 'mlb-season', mlbLines()));
  const SHEET = [
    { team: 'NYY', side: 'over', bestBet: true },
    { team: 'Rockies', side: 'under' },
  ];

  it('scores a pick once no game left can change it, and never on pace', async () => {
    const { players, save, results, column, log } = await open();
    await save(players[0], SHEET);
    await results({ teamWins: { NYY: { wins: 80, losses: 20 }, COL: { wins: 20, losses: 81 } } });
    expect([(await column('score'))[0], (await column('maxScore'))[0]]).toEqual([0, 3]);
    await results({ teamWins: { NYY: { wins: 81, losses: 20 }, COL: { wins: 20, losses: 82 } } });
    expect((await column('score'))[0]).toBe(3);
    expect((await log()).join()).not.toContain('corrected');
  });

  it.each([
    [{ final: true }, 'has no record'],
    [{ teamWins: { NYY: { wins: 100, losses: 100 } } }, 'cannot have played 200 games'],
    [{ teamWins: { NYY: { wins: 1 }, Yankees: { wins: 2 } } }, 'twice'],
    [{ teamWins: { Expos: { wins: 1 } } }, "not one of this pool's teams"],
  ])('refuses the results %j', async (body, reason) => {
    const { tryResults, current } = await open();
    expect((await tryResults(body)).body.message).toContain(reason);
    expect((await current()).joinable).toBe(true);
  });

  it('clears a pick whose line moves, and takes only half-win lines', async () => {
    const { players, save, tryEdit, picksOf } = await open();
    await save(players[0], SHEET);
    const moveTo = (line) => {
      const teams = mlbLines().map((club) =>
        club.team === 'New York Yankees' ? { ...club, line } : club,
      );
      return tryEdit({ setup: { teams, pickDeadline: site.clock.in(2 * DAY) } });
    };
    expect((await moveTo(90)).body.message).toMatch(/half-win line/);
    await moveTo(90.5);
    expect((await picksOf(players[0])).map(({ pick }) => pick)).toEqual([
      'Colorado Rockies under 80.5',
    ]);
  });

  it('takes records from a file, as a body for the results route', async () => {
    const { path, results, players, save, gains } = await open();
    await save(players[1], SHEET);
    const file = [
      'Final standings',
      '',
      'Team;W;L',
      ...CLUBS.map((team) => `${team};81;81`),
      'Expos;1;1',
    ].join('\r\n');
    const read = await site.admin.post(`${path}/results/preview`, file);
    expect(read.problems).toEqual([{ row: 34, message: '"Expos" is not an MLB team' }]);
    await results({ ...read.results, final: true });
    expect(await gains()).toEqual([0, 2000]);
  });
});

describe('ranked teams', () => {
  const open = () =>
    openAny(
      site,
      sheetForm(
        site.clock,
        'nba-points',
        PLAYOFF_TEAMS.map((team) => ({ team })),
      ),
    );

  it('swap values in one batch, but never share one', async () => {
    const {
      players: [player],
      save,
      trySave,
    } = await open();
    await save(player, [
      { team: 'BOS', value: 16 },
      { team: 'ATL', value: 15 },
    ]);
    expect((await trySave(player, [{ team: 'CHI', value: 16 }])).body.message).toBe(
      'The value 16 is given to Boston Celtics and Chicago Bulls',
    );
    const { picks } = await save(player, [
      { team: 'BOS', value: 15 },
      { team: 'ATL', value: 16 },
    ]);
    expect(picks.map(({ value }) => value)).toEqual([16, 15]);
  });
});
