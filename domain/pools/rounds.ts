import type { PoolRound, ScoringRules } from '../pool-types/pool-type.ts';
import type { FieldErrors } from '../problem.ts';
import { countOf, foldName, formatNumber } from '../text.ts';
import { matchupName, type Matchup } from './games.ts';
import type { Grade } from './standings.ts';

export const MAX_ROUNDS = 40;
export const MAX_MULTIPLIER = 100;

interface WithRounds {
  rounds: readonly PoolRound[];
}

/** `Divisional Round` and `divisional` share a key, as do a round's singular and its plural. */
const roundKey = (name: string) =>
  foldName(name)
    .replace(/(?<=.) round$|[\s-]/g, '')
    .replace(/s$/, '');

/** Finds the round that a game's week names. Where there is only one, every game is in it. */
export const roundNamed = ({ rounds }: WithRounds, week: string) =>
  rounds.length === 1 ? rounds[0] : rounds.find(({ name }) => roundKey(name) === roundKey(week));

export const multiplierOf = ({ rounds }: WithRounds, week: string) =>
  rounds.find(({ name }) => name === week)?.multiplier ?? 1;

export function timesRound(grade: Grade, pool: WithRounds, week: string): Grade {
  const multiplier = multiplierOf(pool, week);
  return multiplier === 1 ? grade : { hit: grade.hit, points: grade.points * multiplier };
}

/** A tally is stored in 32 bits, as hundredths of a point. */
const MOST_POINTS = 20_000_000;

export function roundFaults(
  pool: WithRounds & { scoringRules: ScoringRules },
  games: readonly (Matchup & { gameId: string; week: string })[],
): FieldErrors {
  const { rounds, scoringRules } = pool;
  if (rounds.length === 0) return {};
  const faults: FieldErrors = {};
  const names = rounds.map(({ name }) => name);
  for (const [index, game] of games.entries()) {
    if (names.includes(game.week)) continue;
    faults[`games.${index}.week`] =
      `${matchupName(game)} must be in one of the pool's rounds: ${names.join(', ')}`;
  }
  const tiers = Object.values(scoringRules).filter((value) => typeof value === 'number');
  let mostPoints = 0;
  for (const [index, { name, multiplier, games: size }] of rounds.entries()) {
    const count = new Set(games.flatMap(({ week, gameId }) => (week === name ? gameId : []))).size;
    if (names.slice(0, index).some((other) => roundKey(other) === roundKey(name)))
      faults[`rounds.${index}.name`] = `Two rounds are called ${name}`;
    if (size !== null && count > size)
      faults[`rounds.${index}.games`] =
        `${name} has room for ${countOf(size, 'game')}, not ${count}`;
    mostPoints += multiplier * count * Math.max(scoringRules.confidence ? count : 1, ...tiers);
  }
  if (mostPoints > MOST_POINTS)
    faults['rounds.0.multiplier'] =
      `A perfect sheet may score at most ${formatNumber(MOST_POINTS)}`;
  return faults;
}

export function roundsInWords({ rounds }: WithRounds) {
  if (rounds.length === 0) return false;
  const described = rounds.map(({ name, multiplier, games }) => {
    const notes = [games && countOf(games, 'game'), multiplier > 1 && `points times ${multiplier}`];
    return notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join(', ')})` : name;
  });
  return rounds.length > 1
    ? `The rounds are, in order: ${described.join('; ')}.`
    : `There is one round: ${described[0]}.`;
}
