// The rules as the docs state them, in whole points. This imports nothing from the product, so that
// it can disagree with it.

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const NOTHING = { points: 0, hit: false };

const sideAhead = (margin) => (margin > 0 ? 'home' : margin < 0 ? 'away' : 'draw');

export function winnerPick({ pick, confidence }, { result, spread }) {
  if (!Array.isArray(result)) return NOTHING;
  const margin = result[0] - result[1] + (spread ?? 0);
  const isPush = spread !== null && margin === 0;
  return !isPush && pick === sideAhead(margin) ? { points: confidence, hit: true } : NOTHING;
}

export function prediction([home, away], result, { scoringRules }) {
  const { outcomePoints, exactScorePoints } = scoringRules;
  if (!Array.isArray(result)) return NOTHING;
  if (home === result[0] && away === result[1])
    return { points: Math.max(outcomePoints, exactScorePoints), hit: true };
  const isRight = sideAhead(home - away) === sideAhead(result[0] - result[1]);
  return isRight ? { points: outcomePoints, hit: false } : NOTHING;
}

/** For the winner alone, and for the winner with the length. */
export const SERIES_POINTS = {
  'Wild Card Round': [2, 3],
  'Division Series': [2, 3],
  'League Championship Series': [4, 6],
  'World Series': [8, 12],
};

export const seriesPick = ({ team, games }, { round, result }) =>
  team === result?.team
    ? { points: SERIES_POINTS[round][games === result.games ? 1 : 0] }
    : NOTHING;

/** A bet scores once it would win however the club's remaining games went. */
export function overUnder({ side, bestBet }, { wins, losses }, line, final) {
  const left = final ? 0 : Math.max(0, 162 - wins - losses);
  const isWon = [wins, wins + left].every((total) => total > line === (side === 'over'));
  return isWon ? { points: bestBet ? 2 : 1 } : NOTHING;
}

/** A reception's worth is the pool's choice. */
export const STATISTIC_POINTS = {
  passingYards: 0.04,
  rushingYards: 0.1,
  receivingYards: 0.1,
  passingTouchdowns: 4,
  rushingTouchdowns: 6,
  receivingTouchdowns: 6,
  otherTouchdowns: 6,
  twoPointConversions: 2,
  interceptions: -2,
  fumblesLost: -2,
  receptions: null,
  fieldGoalsUnder40: 3,
  fieldGoals40To49: 4,
  fieldGoals50Plus: 5,
  extraPoints: 1,
};

export function player(line, { scoringRules }) {
  const worth = (name) => STATISTIC_POINTS[name] ?? scoringRules.receptionPoints;
  return { points: sum(Object.entries(line).map(([name, count]) => count * worth(name))) };
}

/** A region's seeds from top to bottom, by how many there are. */
const SEEDS = {
  8: [1, 8, 4, 5, 3, 6, 2, 7],
  16: [1, 16, 8, 9, 5, 12, 4, 13, 6, 11, 3, 14, 7, 10, 2, 15],
};

/** Every game's winner, round by round, chosen by the bits of `upsets` and `lengths`. */
export function bracket(field, upsets, lengths) {
  const regions = [...new Set(field.map(({ region }) => region))];
  const hasSeries = field.length === 16;
  let alive = regions.flatMap((region) =>
    SEEDS[field.length / regions.length].map(
      (seed) => field.find((one) => one.region === region && one.seed === seed).team,
    ),
  );
  const calls = [];
  const bitOf = (bits) => Number((bits >> BigInt(calls.length)) & 1n);
  for (let round = 1; alive.length > 1; round++) {
    const winners = [];
    for (let game = 0; game < alive.length / 2; game++) {
      const team = alive[2 * game + bitOf(upsets)];
      const games = hasSeries ? 4 + bitOf(lengths) : null;
      winners.push(team);
      calls.push({ gameId: `R${round}G${game + 1}`, team, games });
    }
    alive = winners;
  }
  return calls;
}

/** A game is worth 1 and a series 2, doubling each round. A series' length adds half as much again. */
export const bracketPicks = (calls, real, played) =>
  calls.slice(0, played).map(({ gameId, team, games }, at) => {
    if (team !== real[at].team) return NOTHING;
    const base = games === null ? 1 : games === real[at].games ? 3 : 2;
    return { points: base * 2 ** (Number(gameId[1]) - 1) };
  });

/** Someone with no tiebreaker guess is further out than anyone with one. */
export const rowOf = (picks, miss) => ({
  score: Math.round(100 * sum(picks.map(({ points }) => points))) / 100 + 0,
  hits: picks.filter(({ hit }) => hit).length,
  miss: miss ?? Infinity,
});

/**
 * For rows in join order. Higher keys are better, and each matters only when those before are level.
 * Level rows share their places' percentages, and places that nobody fills are left out. Odd sats go
 * to the shares that were rounded down: by rank, then by score, then to the first to join.
 */
export function standings(rows, rankBy, { pot, split }) {
  const keys = rows.map(rankBy);
  const beats = (a, b) => {
    const at = a.findIndex((key, index) => key !== b[index]);
    return at >= 0 && a[at] > b[at];
  };
  const ranks = keys.map((own) => 1 + keys.filter((other) => beats(other, own)).length);

  const percents = [split.first, split.second, split.third].slice(0, rows.length);
  const owed = ranks.map((rank) => {
    const level = ranks.filter((other) => other === rank).length;
    return (pot * sum(percents.slice(rank - 1, rank - 1 + level))) / (sum(percents) * level);
  });
  const prizes = owed.map(Math.floor);
  const shorted = [...rows.keys()]
    .filter((seat) => prizes[seat] < owed[seat])
    .toSorted((a, b) => ranks[a] - ranks[b] || rows[b].score - rows[a].score || a - b);
  for (const seat of shorted.slice(0, pot - sum(prizes))) prizes[seat] += 1;
  return { scores: rows.map(({ score }) => score), ranks, prizes };
}

/** Plays whole weeks until one entrant or none is left, or the weeks run out. */
export function survivor(games, weeks, { rebuys, tieSurvives }, money) {
  const rows = rebuys.map((rebuy, seat) => ({ seat, rebuy, score: 0, out: null, owesFrom: null }));
  const alive = () => rows.filter(({ out }) => out === null);
  let finalWeek = 0;

  for (const { teams, results } of weeks) {
    finalWeek += 1;
    const survives = (team) => {
      if (!team) return results.every((result) => result === 'void');
      const at = games.findIndex((game) => game.includes(team));
      const side = games[at][0] === team ? 'away' : 'home';
      return [side, 'void', tieSurvives && 'draw'].includes(results[at]);
    };
    const isWipeOut = alive().every(({ seat }) => !survives(teams[seat]));

    for (const row of alive()) {
      const team = teams[row.seat];
      if (survives(team)) {
        if (team) Object.assign(row, { score: row.score + 1, owesFrom: null });
      } else if (row.rebuy === finalWeek) {
        // A rebuy starts from nothing. After a wipe-out it counts only once it has survived a week.
        Object.assign(row, { score: 0, owesFrom: isWipeOut ? finalWeek : null });
      } else row.out = finalWeek;
    }
    if (alive().length <= 1 && !alive().some(({ owesFrom }) => owesFrom)) break;
  }

  return {
    ...standings(rows, ({ out, owesFrom }) => [owesFrom ?? out ?? Infinity], money),
    outIn: rows.map(({ out }) => out),
    finalWeek,
  };
}
