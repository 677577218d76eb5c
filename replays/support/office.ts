import { outcomeOf } from '../oracle/table.ts';
import { gameForm, gameScores } from './seasons.ts';
import { MINUTE } from './time.ts';

const SIDES = ['home', 'away'];

/** Each game gets a number of its own, so a forgotten game leaves a gap among the numbers. */
export function drawWeek({ games }, dice, { foresight, forgetsWeek = 0, forgetsGame = 0 }) {
  if (dice.chance(forgetsWeek)) return [];
  const side = (game) =>
    outcomeOf(game) !== 'draw' && dice.chance(foresight) ? outcomeOf(game) : dice.oneOf(SIDES);
  return dice
    .shuffled(games)
    .map((game, index) => [game.gameId, { side: side(game), confidence: index + 1 }])
    .filter(() => !dice.chance(forgetsGame));
}

export const drawHabits = (dice) => ({
  foresight: dice.between(0, 0.35),
  forgetsWeek: dice.oneOf([0, 0, 0.05, 0.3]),
  forgetsGame: dice.oneOf([0, 0, 0.01, 0.04]),
});

/** Acts through the API, and writes what was tried in a diary, whether or not it was accepted. */
export async function openOffice(site, boss, terms, weeks) {
  const games = new Map(weeks.flatMap((week) => week.games.map((game) => [game.gameId, game])));
  const { pool } = await boss.post('/api/pools/pickem', {
    ...terms,
    games: [...games.values()].map(gameForm),
  });
  const path = `/api/pools/${pool.id}`;
  const diary = { terms, weeks, entries: [], results: [] };
  const now = () => site.clock.now().getTime();

  const payFor = async (payer, type, quantity) =>
    payer.pay(await payer.post('/api/payments/lightning', { poolId: pool.id, type, quantity }));

  async function buyGifts(quantity) {
    await payFor(boss, 'gift', quantity);
    const { gifts } = await boss.get(`${path}/gifts`);
    return gifts.map(({ url }) => /[\w-]+$/.exec(url)[0]);
  }

  /** People join a minute apart, so that the order in which they joined is beyond doubt. */
  async function join(person, { quantity, gift }) {
    site.clock.set(now() + MINUTE);
    if (gift) await person.post(`/api/gifts/${gift}`);
    else await payFor(person, 'entry_fee', quantity);
    const { mine } = await person.get(`${path}/leaderboard?limit=1`);
    const entries = mine.map(({ entryId }) => ({
      entryId,
      person,
      userId: person.id,
      joinedAt: now(),
      saves: [],
    }));
    diary.entries.push(...entries);
    return entries;
  }

  /** Answers with the status. */
  async function save({ entryId, person, saves }, picks, guesses) {
    saves.push({ at: now(), picks: new Map(picks), guesses });
    const { status } = await person.send('PUT', `${path}/sheet?entryId=${entryId}`, {
      picks: picks.map(([gameId, { side, confidence }]) => ({
        gameId,
        pick: games.get(gameId)[`${side}Team`],
        confidence,
      })),
      weekTiebreakers: guesses,
    });
    return status;
  }

  async function enterResults(played) {
    diary.results.push({ at: now(), games: played });
    await site.admin.post(`${path}/results`, { gameScores: gameScores(played) });
  }

  return { path, diary, games, now, buyGifts, join, save, enterResults };
}
