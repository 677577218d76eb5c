import { DAY } from '#domain/time/display.ts';
import {
  asResults,
  CLUBS,
  mlbLines,
  nbaField,
  ncaaField,
  PLAYERS,
  PLAYOFF_TEAMS,
  recordsOf,
  sheetForm,
  sweptPlayoffs,
  wholeBracket,
} from './fields.ts';
import { finalScores, seriesForm, seriesResults } from './mechanics.ts';
import { bracketBySeed, cfpField, nflField } from './playoffs.ts';
import { upcomingGames } from './pools.ts';
import { allPeriodsWonBy } from './squares.ts';

const oneGame = (clock) => ({ games: upcomingGames(clock, 1), lastWeek: 1 });

const pickem = (more = {}) => ({
  form: oneGame,
  right: [{ gameId: 'g1', pick: 'home', ...more }],
  wrong: [{ gameId: 'g1', pick: 'away', ...more }],
  impossible: [{ gameId: 'g1', pick: 'Nobody', ...more }],
  results: { gameResults: { g1: 'home' } },
  mistaken: { gameResults: { g1: 'away' } },
  scores: [1, 0],
});

const predict = (predictedHomeScore, predictedAwayScore) => [
  { gameId: 'g1', predictedHomeScore, predictedAwayScore },
];

const predictions = {
  form: oneGame,
  right: predict(2, 1),
  wrong: predict(0, 1),
  impossible: predict(-1, 1),
  results: finalScores({ g1: [2, 1] }),
  mistaken: finalScores({ g1: [0, 1] }),
  scores: [5, 0],
};

const bracket = (poolType, field, games, perfect) => ({
  form: (clock) => sheetForm(clock, poolType, field),
  right: wholeBracket(field, 'top', games),
  wrong: wholeBracket(field, 'bottom', games),
  impossible: [{ gameId: 'R2G1', team: wholeBracket(field, 'bottom')[0].team }],
  results: asResults(wholeBracket(field, 'top', games)),
  mistaken: asResults(wholeBracket(field, 'bottom', games)),
  scores: [perfect, 0],
});

/** The wrong sheet takes the worse seed everywhere, so none of its teams wins a game. */
const seededBracket = (poolType, field, perfect) => {
  const [right, wrong] = ['better', 'worse'].map((seed) => bracketBySeed(poolType, field, seed));
  return {
    form: (clock) => sheetForm(clock, poolType, field),
    right,
    wrong,
    impossible: [{ gameId: 'R2G1', team: wrong[0].team }],
    results: asResults(right),
    mistaken: asResults(wrong),
    scores: [perfect, 0],
  };
};

const bets = (side, bestBets = 5) =>
  CLUBS.map((team, at) => ({ team, side, bestBet: at < bestBets }));
const values = (value) => PLAYOFF_TEAMS.map((team, at) => ({ team, value: value(at) }));
const series = (seriesWinner, gamesInSeries = 6) => [
  { seriesId: 'WS', seriesWinner, gamesInSeries },
];
const flex = (playerId, place = 'FLEX') => ({ week: 1, place, playerId });

const yards = (barkley, lamb) => ({
  week: 1,
  statistics: {
    [PLAYERS.barkley]: { rushingYards: barkley },
    [PLAYERS.lamb]: { receivingYards: lamb },
  },
  complete: { g1: true },
});

/**
 * For each pool type, the smallest whole pool: a sheet that wins under `results`, one that wins
 * under `mistaken` instead, one that cannot be, and what the first two score in the end.
 */
export const TYPE_SAMPLES = {
  'nfl-playoffs': {
    ...pickem(),
    form: (clock) => ({
      rounds: [{ name: 'Super Bowl', multiplier: 5, games: 1 }],
      ...oneGame(clock),
    }),
    scores: [5, 0],
  },
  'bowl-pickem': pickem({ confidence: 1 }),
  'nfl-bracket': seededBracket('nfl-bracket', nflField(), 30),
  'cfp-bracket': seededBracket('cfp-bracket', cfpField(), 28),
  'prop-sheet': {
    form: (clock) =>
      sheetForm(clock, 'prop-sheet', [
        { question: 'Coin?', choices: ['Heads', 'Tails'], points: 3 },
      ]),
    right: [{ questionId: 'Q1', choice: 'Heads' }],
    wrong: [{ questionId: 'Q1', choice: 'Tails' }],
    impossible: [{ questionId: 'Q1', choice: 'Edge' }],
    results: { answers: { Q1: ['Heads'] } },
    mistaken: { answers: { Q1: ['Tails'] } },
    scores: [3, 0],
  },
  squares: {
    form: oneGame,
    drawn: true,
    results: allPeriodsWonBy,
    scores: [4, 0],
  },
  'nfl-pickem': pickem(),
  'nba-pickem': pickem(),
  'random-sports-pickem': pickem(),
  'cfb-season': pickem({ confidence: 1 }),
  'football-madness': predictions,
  'soccer-pickem': predictions,
  'march-madness': bracket('march-madness', ncaaField(), undefined, 192),
  'nba-bracket': bracket('nba-bracket', nbaField(), 6, 96),
  survivor: {
    form: oneGame,
    right: [{ week: 1, pick: 'PHI' }],
    wrong: [{ week: 1, pick: 'DAL' }],
    impossible: [{ week: 1, pick: 'SEA' }],
    results: { gameResults: { g1: 'home' } },
    mistaken: { gameResults: { g1: 'away' } },
    scores: [1, 0],
  },
  'mlb-playoff-points': {
    form: (clock) => ({ games: [], week: 'Postseason', series: [seriesForm('WS', clock.in(DAY))] }),
    right: series('Mets'),
    wrong: series('Cubs'),
    impossible: series('Mets', 3),
    results: seriesResults({ WS: ['Mets', 6] }),
    mistaken: seriesResults({ WS: ['Cubs', 6] }),
    scores: [12, 0],
  },
  'mlb-season': {
    form: (clock) => sheetForm(clock, 'mlb-season', mlbLines()),
    right: bets('over'),
    wrong: bets('under'),
    impossible: bets('over', 6),
    results: recordsOf(CLUBS, () => ({ wins: 81, losses: 81 }), true),
    mistaken: recordsOf(CLUBS, () => ({ wins: 80, losses: 82 }), true),
    scores: [35, 0],
  },
  'nba-points': {
    form: (clock) =>
      sheetForm(
        clock,
        'nba-points',
        PLAYOFF_TEAMS.map((team) => ({ team })),
      ),
    right: values((at) => 16 - at),
    wrong: values((at) => at + 1),
    impossible: values(() => 3),
    results: sweptPlayoffs((at) => at),
    mistaken: sweptPlayoffs((at) => 15 - at),
    scores: [820, 200],
  },
  'nfl-fantasy': {
    form: oneGame,
    right: [flex(PLAYERS.barkley)],
    wrong: [flex(PLAYERS.lamb)],
    impossible: [flex(PLAYERS.barkley, 'RB1')],
    results: yards(101, 33),
    mistaken: yards(0, 33),
    scores: [10.1, 3.3],
  },
};

/** Squares have no picks, so the tests of picking leave them out. */
export const TYPES_WITH_PICKS = Object.keys(TYPE_SAMPLES).filter((id) => id !== 'squares');
