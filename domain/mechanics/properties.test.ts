import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asResults, mlbLines, nbaField, ncaaField, PLAYOFF_TEAMS } from '#testing/fields.ts';
import * as model from '#testing/scoring-model.ts';
import { playSurvivor, resultOf, standingsOf, SURVIVOR_GAMES, tallyOf } from '#testing/scoring.ts';
import { sum } from '../collections.ts';
import { typeOf } from '../pool-types/registry.ts';
import { bracketRules } from './bracket/index.ts';
import { pointsOf } from './lineup/points.ts';
import { gradePrediction } from './score-prediction/scoring.ts';
import { gradeSeriesPick, standardPoints } from './series-prediction/series.ts';
import { judgeBets, judgeValues } from './team-wins/scoring.ts';
import { gradeWinnerPick } from './winner-pick/scoring.ts';

const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 2026),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 300),
};

const between = (min, max) => fc.integer({ min, max });
const listOf = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const entrantsOf = (entrant) => fc.array(entrant, { minLength: 1, maxLength: 6 });

// The ranges are narrow, so that exact scores, pushes and level entrants come up often.
const SLOTS = 6;
const outcome = fc.constantFrom('home', 'away', 'draw');
const score = fc.tuple(fc.nat(2), fc.nat(2));
const scoreOrNone = fc.oneof({ arbitrary: score, weight: 4 }, fc.constantFrom('void', null));
const miss = fc.option(fc.nat(1), { freq: 2 });
const NO_TIEBREAKER = fc.constant(null);
const moneyTerms = fc.record({
  pot: fc.nat(1_000_000),
  split: fc
    .tuple(fc.nat(45), fc.nat(20))
    .map(([second, third]) => ({ first: 100 - second - third, second, third })),
});

const check = (shape, holds) =>
  fc.assert(fc.property(fc.record({ ...shape, money: moneyTerms }), holds), RUNS);

function expectAgreement(standings, modelled, { pot }) {
  expect(standings).toEqual(modelled);
  expect(sum(standings.prizes)).toBe(pot);
}

/** For a sheet of one pick a slot. `grade` is the product's, and `worth` and `rankBy` the model's. */
function checkSlots({ terms, slot, pick, guess = miss, grade, worth, rankBy }) {
  const entrant = fc.record({ picks: listOf(SLOTS, fc.option(pick)), miss: guess });
  const shape = { terms: fc.record(terms), slots: listOf(SLOTS, slot), all: entrantsOf(entrant) };
  check(shape, ({ terms: pool, slots, all, money }) => {
    const each = ({ picks }, judge) =>
      picks.flatMap((one, at) => (one ? judge(one, slots[at], pool, at) : []));
    const tallies = all.map((one) => tallyOf(each(one, grade), one.miss));
    const rows = all.map((one) => model.rowOf(each(one, worth), one.miss));
    expectAgreement(
      standingsOf(pool.poolType, tallies, money),
      model.standings(rows, (row) => rankBy(row, pool), money),
      money,
    );
  });
}

describe('scores, ranks and prizes agree with the model, and pay out exactly the pot', () => {
  it('for winners, with confidence points and spreads', () =>
    checkSlots({
      terms: { poolType: fc.constantFrom('nfl-pickem', 'cfb-season', 'random-sports-pickem') },
      slot: fc.record({
        result: scoreOrNone,
        spread: fc.option(
          between(-4, 4).map((halves) => halves / 2),
          { freq: 2 },
        ),
      }),
      pick: fc.record({ pick: outcome, confidence: between(1, 2) }),
      grade: (pick, { result, spread }) => gradeWinnerPick(pick, resultOf(result, spread)),
      worth: model.winnerPick,
      rankBy: (row, { poolType }) => [
        row.score,
        -row.miss,
        poolType === 'cfb-season' ? row.hits : 0,
      ],
    }));

  it('for predicted scores, with any tiers', () =>
    checkSlots({
      terms: {
        poolType: fc.constantFrom('soccer-pickem', 'football-madness'),
        scoringRules: fc.record({ outcomePoints: between(1, 3), exactScorePoints: between(1, 5) }),
      },
      slot: scoreOrNone,
      pick: score,
      grade: ([predictedHomeScore, predictedAwayScore], result, pool) =>
        gradePrediction({ predictedHomeScore, predictedAwayScore }, resultOf(result), pool),
      worth: model.prediction,
      rankBy: (row) => [row.score, -row.miss, row.hits],
    }));

  it('for series', () => {
    const call = fc.record({ team: fc.constantFrom('Mets', 'Cubs'), games: between(4, 5) });
    const round = fc.constantFrom(...Object.keys(model.SERIES_POINTS));
    checkSlots({
      terms: { poolType: fc.constant('mlb-playoff-points') },
      slot: fc.record({ round, result: fc.option(call) }),
      pick: call,
      guess: NO_TIEBREAKER,
      grade: ({ team, games }, { round: name, result }) =>
        gradeSeriesPick(
          { predictedWinner: team, predictedGames: games },
          {
            ...standardPoints(name),
            winnerTeam: result?.team ?? null,
            actualGames: result?.games ?? null,
          },
        ),
      worth: model.seriesPick,
      rankBy: (row) => [row.score],
    });
  });

  it('for win totals, during the season and after it', () => {
    const teams = mlbLines();
    checkSlots({
      terms: { poolType: fc.constant('mlb-season'), final: fc.boolean() },
      slot: fc.record({ wins: between(78, 81), losses: between(79, 82) }),
      pick: fc.record({ side: fc.constantFrom('over', 'under'), bestBet: fc.boolean() }),
      grade(bet, record, { final }, at) {
        const { team } = teams[at];
        return judgeBets({ teams, results: { teamWins: { [team]: record }, final } })({
          [team]: bet,
        });
      },
      worth: (bet, record, { final }, at) => model.overUnder(bet, record, teams[at].line, final),
      rankBy: (row) => [row.score, -row.miss],
    });
  });

  it('for ranked teams', () => {
    const teams = PLAYOFF_TEAMS.map((team) => ({ team }));
    checkSlots({
      terms: { poolType: fc.constant('nba-points') },
      slot: fc.nat(16),
      pick: between(1, 16),
      grade(value, wins, _pool, at) {
        const { team } = teams[at];
        return judgeValues({ teams, results: { teamWins: { [team]: { wins } } } })({
          [team]: { value },
        });
      },
      worth: (value, wins) => ({ points: value * wins }),
      rankBy: (row) => [row.score, -row.miss],
    });
  });

  it('for lineups', () => {
    const count = (name) => (name.endsWith('Yards') ? between(-20, 400) : fc.nat(4));
    const statistics = Object.keys(model.STATISTIC_POINTS).map((name) => [name, count(name)]);
    checkSlots({
      terms: {
        poolType: fc.constant('nfl-fantasy'),
        scoringRules: fc.record({ receptionPoints: fc.constantFrom(0, 0.5, 1) }),
      },
      slot: listOf(2, fc.record(Object.fromEntries(statistics), { requiredKeys: [] })),
      pick: fc.record({ player: fc.nat(1) }),
      guess: NO_TIEBREAKER,
      grade: ({ player }, lines, pool) => ({ points: pointsOf(lines[player], pool) }),
      worth: ({ player }, lines, pool) => model.player(lines[player], pool),
      rankBy: (row) => [row.score],
    });
  });

  it.each([
    ['march-madness', ncaaField()],
    ['nba-bracket', nbaField()],
  ])('for a %s, whose best possible score holds to the end', (poolType, teams) => {
    const rules = bracketRules(typeOf({ poolType }));
    const count = teams.length - 1;
    // One bit says who wins each game, and another how long a series lasts.
    const bits = fc.bigInt(0n, 2n ** BigInt(count) - 1n);
    // Brackets are often whole and close to the truth, or the last rounds would hardly ever score.
    const howMany = fc.oneof(fc.constant(count), fc.nat(count));
    const mistakes = listOf(3, bits).map(([a, b, c]) => a & b & c);
    const entrant = fc.record({ mistakes, lengths: bits, made: howMany, miss });
    const shape = { upsets: bits, lengths: bits, played: howMany, entrants: entrantsOf(entrant) };

    check(shape, ({ upsets, lengths, played, entrants, money }) => {
      const real = model.bracket(teams, upsets, lengths);
      const all = entrants.map((one) => ({
        calls: model.bracket(teams, upsets ^ one.mistakes, one.lengths).slice(0, one.made),
        miss: one.miss,
      }));
      const judgeAfter = (games) => {
        const body = asResults(real.slice(0, games));
        const { results } = rules.readResults(body, { teams, results: {} });
        return rules.judge({ teams, results });
      };
      const [judgeNow, judgeAtEnd] = [judgeAfter(played), judgeAfter(count)];
      const sheets = all.map(({ calls }) => asResults(calls).bracketResults);
      const tallies = all.map((one, seat) => tallyOf(judgeNow(sheets[seat]), one.miss));
      const rows = all.map((one) =>
        model.rowOf(model.bracketPicks(one.calls, real, played), one.miss),
      );
      expectAgreement(
        standingsOf(poolType, tallies, money),
        model.standings(rows, (row) => [row.score, -row.miss], money),
        money,
      );
      for (const sheet of sheets) {
        const bestBy = (judge) => sum(judge(sheet).map(({ possible }) => possible));
        expect(bestBy(judgeAtEnd)).toBe(tallyOf(judgeAtEnd(sheet)).score);
        expect(bestBy(judgeNow)).toBeGreaterThanOrEqual(bestBy(judgeAtEnd));
      }
    });
  });

  it('for Survivor, with ties, void games, missing picks and rebuys', () => {
    const WEEKS = 4;
    // Picks and results both lean to the home side, so that seasons often go the distance.
    const mostly = (usual, other) => fc.oneof({ arbitrary: usual, weight: 2 }, other);
    const team = mostly(
      fc.constantFrom(...SURVIVOR_GAMES.map(([, home]) => home)),
      fc.constantFrom(null, ...SURVIVOR_GAMES.map(([away]) => away)),
    );
    const result = mostly(fc.constant('home'), fc.constantFrom('away', 'draw', 'void'));
    const results = mostly(listOf(4, result), listOf(4, fc.constantFrom('void', 'draw')));
    const entrant = fc.record({
      teams: listOf(WEEKS, team),
      rebuy: fc.option(between(1, WEEKS - 1), { freq: 3 }),
    });
    const shape = {
      weeks: listOf(WEEKS, results),
      all: entrantsOf(entrant),
      tieSurvives: fc.boolean(),
    };

    check(shape, ({ weeks, all, tieSurvives, money }) => {
      const played = weeks.map((ofWeek, at) => ({
        results: ofWeek,
        teams: all.map(({ teams }) => teams[at]),
      }));
      const terms = { rebuys: all.map(({ rebuy }) => rebuy), tieSurvives };
      expectAgreement(
        playSurvivor(played, { scheduled: WEEKS, ...terms, ...money }),
        model.survivor(SURVIVOR_GAMES, played, terms, money),
        money,
      );
    });
  });
});
