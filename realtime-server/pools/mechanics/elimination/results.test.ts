import { describe, expect, it } from 'vitest';
import { HOME_WINS, openSurvivor } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

describe('a result', () => {
  it('scores a win, and eliminates for a loss or a tie', async () => {
    const { path, players, play, column, outIn, told, tryPick } = await openSurvivor(site, {
      entrants: 4,
    });
    await play(1, ['PHI', 'DAL', 'KC', 'GB'], { PHI: 'win', LAC: 'tie', DET: 'loss' });

    expect(await outIn()).toEqual([null, 1, 1, null]);
    expect(await column('score')).toEqual([1, 0, 0, 1]);
    expect((await tryPick(players[1], 2, 'GB')).status).toBe(409);
    expect(await told(players[0])).not.toContain('eliminated');
    expect(await told(players[1])).toContain('eliminated');
    expect(await told(players[1])).not.toContain('rebuy_open');
    const { results, participants } = await players[1].get(`${path}/weekly-results`);
    expect(results.map(({ result }) => result)).toEqual(['win', 'loss', 'tie', 'win']);
    expect(participants.map(({ eliminated }) => eliminated)).toEqual([false, true, true, false]);
    expect((await site.visitor().get(`${path}/eliminations`)).eliminations).toEqual(
      [0, 3, 1, 2].map((seat, place) => ({
        entryId: expect.any(String),
        userId: players[seat].id,
        eliminated: place > 1,
        score: place > 1 ? 0 : 1,
      })),
    );
  });

  it('spares a tie in a pool that says so', async () => {
    const { play, outIn } = await openSurvivor(site, { tieSurvives: true });
    await play(1, ['KC', 'LAC'], { KC: 'tie' });
    expect(await outIn()).toEqual([null, null]);
  });

  it('of void advances the entrant, scores 1 and spends the team', async () => {
    const { players, play, outIn, column, tryPick } = await openSurvivor(site);
    await play(1, ['DAL', 'GB'], { DAL: 'void', GB: 'win' });
    expect(await outIn()).toEqual([null, null]);
    expect(await column('score')).toEqual([1, 1]);
    expect((await tryPick(players[0], 2, 'DAL')).status).toBe(400);
  });

  it('is refused whole if both sides win, or a team is not playing', async () => {
    const { resultsPath, pickAll, outIn } = await openSurvivor(site);
    await pickAll(1, ['KC', 'GB']);
    for (const wrong of [{ PHI: 'win', DAL: 'win' }, { SEA: 'win' }, { PHI: 'maybe' }]) {
      const body = { week: 'Week 1', results: { KC: 'loss', ...wrong } };
      expect((await site.admin.send('POST', resultsPath, body)).status).toBe(400);
    }
    expect(await outIn()).toEqual([null, null]);
  });
});

describe('a missing pick', () => {
  it('eliminates only when every pick has a result and no game is left to pick', async () => {
    const { players, pickAll, reach, grade, outIn, told } = await openSurvivor(site, {
      entrants: 3,
    });
    await pickAll(1, ['PHI', 'LAC']);
    await reach(1, 'sunday');
    await grade(1, { PHI: 'win', LAC: 'win' });
    expect(await outIn()).toEqual([null, null, null]);

    await reach(1, 'monday');

    expect(await outIn()).toEqual([null, null, 1]);
    expect(await told(players[2])).toContain('eliminated');
  });

  it('waits for the result of every pick, in a pool without games too', async () => {
    const { pickAll, grade, outIn, gains } = await openSurvivor(site, { games: [], entrants: 3 });
    await pickAll(1, ['SEA', 'MIA']);
    await grade(1, { SEA: 'win' });
    expect(await outIn()).toEqual([null, null, null]);
    await grade(1, { MIA: 'loss' });
    expect(await outIn()).toEqual([null, 1, 1]);
    expect(await gains()).toEqual([3000, 0, 0]);
  });
});

describe('the end of play', () => {
  it('comes when a complete week leaves one, without waiting for unpicked games', async () => {
    const { players, pickAll, reach, grade, gains } = await openSurvivor(site);
    await pickAll(1, ['DAL', 'LAC']);
    await reach(1, 'sunday');
    expect((await grade(1, { DAL: 'loss' })).pool.status).toBe('active');
    const { pool } = await grade(1, { LAC: 'win' });
    expect(pool).toMatchObject({ status: 'completed', winnerId: players[1].id });
    expect(await gains()).toEqual([0, 2000]);
  });

  it.each([
    ['void', [0, 2000]],
    ['loss', [1000, 1000]],
  ])('waits for an abandoned deciding game, until it is a %s', async (result, prizes) => {
    const { play, reach, grade, current, gains } = await openSurvivor(site);
    await play(1, ['DAL', 'GB'], { ...HOME_WINS, GB: 'postponed' });
    await reach(3, 'monday');
    expect((await current()).status).toBe('active');
    expect(await gains()).toEqual([0, 0]);
    await grade(1, { GB: result });
    expect(await gains()).toEqual(prizes);
  });

  it('does not come because a week has no games yet', async () => {
    const { play } = await openSurvivor(site, { weeks: 1, lastWeek: 2 });
    expect((await play(1, ['PHI', 'GB'])).status).toBe('active');
  });
});
