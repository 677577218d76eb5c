// A side is `{ team, seed }`, with a `region` in the NFL. A draw pairs a round's sides, given the
// winners of the round before, in the order of the games' ids.
import { sum } from './office.ts';
import { outcomeOf, rankAndPay } from './table.ts';

const ROUNDS = [1, 2, 3, 4];
const WINNER_TAKES_ALL = { first: 100, second: 0, third: 0 };

const bySeed = (a, b) => a.seed - b.seed;
const neighbors = (sides) =>
  sides.flatMap((side, at) => (at % 2 === 0 ? [[side, sides[at + 1]]] : []));

/** Reseeding pairs the best seed left in a conference with the worst, and so on inwards. */
export const nflDraw = (field) => (round, winners) => {
  if (round === 4) return [winners];
  const rested = field.filter(({ seed }) => seed === 1);
  const unrested = field.filter(({ seed }) => seed > 1);
  const playing = [unrested, [...rested, ...winners], winners][round - 1];
  return ['AFC', 'NFC'].flatMap((conference) => {
    const sides = playing.filter(({ region }) => region === conference).toSorted(bySeed);
    return sides.slice(0, sides.length / 2).map((side, at) => [side, sides.at(-1 - at)]);
  });
};

export const cfpDraw = (field) => (round, winners) => {
  const seeded = (seeds) => seeds.map((seed) => field.find((side) => side.seed === seed));
  if (round === 1) return neighbors(seeded([8, 9, 5, 12, 7, 10, 6, 11]));
  if (round === 2) return seeded([1, 4, 2, 3]).map((side, at) => [side, winners[at]]);
  return neighbors(winners);
};

const winnersIn = (calls, round) =>
  calls.filter((call) => call.round === round).map(({ winner }) => winner);

const callOf = (round, at, pair, winner) => ({
  gameId: `R${round}G${at + 1}`,
  round,
  winner,
  loser: pair.find((side) => side !== winner),
});

/** A whole bracket, in which `choose` names the winner of each pair. */
export function playOut(draw, choose) {
  const calls = [];
  for (const round of ROUNDS) {
    const pairs = draw(round, winnersIn(calls, round - 1));
    calls.push(...pairs.map((pair, at) => callOf(round, at, pair, choose(pair, round))));
  }
  return calls;
}

/** Every whole bracket that can still follow these results. */
export function endingsOf(draw, played, round = 1) {
  if (!ROUNDS.includes(round)) return [played];
  let endings = [played];
  for (const [at, pair] of draw(round, winnersIn(played, round - 1)).entries()) {
    const calls = pair.map((winner) => callOf(round, at, pair, winner));
    if (played.some(({ gameId }) => gameId === calls[0].gameId)) continue;
    const inOrder = (a, b) => (a.gameId < b.gameId ? -1 : 1);
    endings = endings.flatMap((some) => calls.map((call) => [...some, call].toSorted(inOrder)));
  }
  return endings.flatMap((some) => endingsOf(draw, some, round + 1));
}

/** A pick scores wherever its team wins in that round, and an upset is of the real opponent. */
export function bracketScore(sheet, played, { roundPoints = [1, 2, 4, 8], upsetBonus = false }) {
  const bonus = ({ winner, loser }) => (upsetBonus ? Math.max(0, winner.seed - loser.seed) : 0);
  return sum(
    played
      .filter((game) =>
        sheet.some(({ round, winner }) => round === game.round && winner === game.winner),
      )
      .map((game) => roundPoints[game.round - 1] + bonus(game)),
  );
}

const moneyOf = (entrants, { entryFee, prizeDistribution }, taken = 0) => ({
  pot: entrants.length * entryFee - taken,
  split: prizeDistribution,
});

export function bracketTable(entrants, played, terms, answer) {
  const rows = entrants.map(({ userId, sheet, guess }) => ({
    userId,
    score: bracketScore(sheet, played, terms),
    miss: answer === undefined || guess === undefined ? Infinity : Math.abs(guess - answer),
  }));
  return rankAndPay(rows, moneyOf(entrants, terms), ({ score, miss }) => [-score, miss]);
}

/** `picks` maps a game's id to its `side`, and to its `confidence` where the pool has that. */
function pickRows(entrants, played, multiplier = () => 1) {
  const points = (game, pick) =>
    pick?.side === outcomeOf(game) ? (pick.confidence ?? 1) * multiplier(game) : 0;
  return entrants.map(({ userId, picks }) => ({
    userId,
    score: sum(played.map((game) => points(game, picks.get(game.gameId)))),
  }));
}

const byScore = ({ score }) => [-score];

export const bowlTable = (entrants, played, terms) =>
  rankAndPay(pickRows(entrants, played), moneyOf(entrants, terms), byScore);

/** In `season`, `prize` is what the place is worth, and `won` is from the `complete` rounds. */
export function playoffTables(entrants, played, terms, complete) {
  const rowsOf = (games) => pickRows(entrants, games, ({ round }) => [1, 2, 3, 5][round - 1]);
  const { pot } = moneyOf(entrants, terms);
  const sats = Math.floor((pot * terms.weeklyPrizePercent) / (100 * ROUNDS.length));
  const rounds = ROUNDS.slice(0, complete).map((round) => {
    const rows = rowsOf(played.filter((game) => game.round === round));
    const prize = rows.some(({ score }) => score > 0) ? sats : 0;
    return rankAndPay(rows, { pot: prize, split: WINNER_TAKES_ALL }, byScore);
  });
  const wonBy = ({ userId }) =>
    sum(rounds.map((table) => table.find((row) => row.userId === userId).prize));
  const rows = rowsOf(played).map((row) => ({ ...row, won: wonBy(row) }));
  const money = moneyOf(entrants, terms, ROUNDS.length * sats);
  return { rounds, season: rankAndPay(rows, money, byScore) };
}
