import { z } from 'zod';
import type { PoolType, ScoringRules } from '../../pool-types/pool-type.ts';
import type { FieldErrors } from '../../problem.ts';
import { wholeNumber } from '../../protocol/fields.ts';
import { parse } from '../../protocol/parse.ts';
import { countOf } from '../../text.ts';
import type { Explanation } from '../mechanic.ts';
import { oneSheetMechanic } from '../one-sheet/mechanic.ts';
import type { SheetRules } from '../one-sheet/rules.ts';
import { bracketResultsInput, bracketSheetInput, mergeCalls, mergeResults } from './calls.ts';
import { carryCalls } from './carry-over.ts';
import { readFieldFile } from './field-file.ts';
import { pairingInWords, readField, teamInputOf } from './field.ts';
import { formatOf, perfectScore, type Format } from './formats.ts';
import { bracketResultFrom } from './from-fixture.ts';
import { bracketGamesLeft } from './games-left.ts';
import { mostPointsOfPacked } from './most-points.ts';
import { packCalls } from './packing.ts';
import { judgeBracket } from './scoring.ts';
import { followResults, playTournament } from './tournament.ts';
import {
  callInWords,
  drawBracket,
  finalOf,
  type Call,
  type Calls,
  type SeededTeam,
} from './tree.ts';

function explainBracket(format: Format): Explanation {
  const inSeries = format.lengths.length > 0;
  const { byes, reseeds, upsetBonus } = format;
  return {
    picks: [
      inSeries
        ? 'Pick the winner and the length of every series.'
        : 'Pick the winner of every game.',
      'Your bracket is saved as you fill it. Changing a pick clears the later picks that relied on it.',
      byes
        ? `${byes > 1 ? `The top ${byes} seeds skip` : "Each conference's top seed skips"} the first round.`
        : 'A play-in pair stands for its winner, and the play-in itself is not scored.',
      Boolean(reseeds) && 'It then meets the lowest seed that is left.',
    ],
    scoring: [
      ...format.rounds.map(({ name, winnerPoints, lengthPoints }) => {
        const length = inSeries ? `, and ${lengthPoints} for the length` : '';
        return `${name}: ${countOf(winnerPoints, 'point')} for each winner${length}.`;
      }),
      inSeries && 'The length counts only with the right winner.',
      Boolean(reseeds) && 'A pick scores if its team wins in that round, whoever it plays.',
      Boolean(upsetBonus) &&
        'When you pick the worse seed and it wins, you also earn the difference between the two seeds.',
      `A perfect bracket scores ${perfectScore(format)}${upsetBonus ? ', plus its upset bonuses' : ''}.`,
    ],
    ending: 'Play is over when there is a champion.',
  };
}

const rulesFor = (format: Format): SheetRules<SeededTeam, Call, Calls> => ({
  noun: 'The bracket',
  listed: 'teams',
  picksWanted: () => format.regions * format.seeds.length - 1,
  lastsDays: format.lastsDays,
  noResults: {},
  teamInput: teamInputOf(format),
  explanation: explainBracket(format),
  explainTeams: pairingInWords,
  readTeams: (teams) => readField(format, teams),
  readTeamFile: (file) => readFieldFile(format, file),
  describeTeam: ({ region, seed, team }) => `${team}, ${region} ${seed}`,
  judge: ({ teams, results }) => judgeBracket(drawBracket(format, teams), results),
  mostPossible({ teams, results }) {
    if (!format.reseeds && !format.upsetBonus) return undefined;
    const drawn = drawBracket(format, teams);
    return { pack: packCalls(drawn), mostOf: mostPointsOfPacked(drawn, results) };
  },
  // The length of a series scores too, so a series has more than two endings.
  gamesLeft: ({ teams, results }) =>
    format.lengths.length > 0 ? undefined : bracketGamesLeft(drawBracket(format, teams), results),
  sideOf: ({ team }) => team,
  isOver: ({ results }) => finalOf(format) in results,
  resultsFrom: ({ teams, results }, fixture, replaceable) =>
    bracketResultFrom(drawBracket(format, teams), results, fixture, replaceable),

  resultsOfTournament({ teams, results }, { field, fixtures }, rulings) {
    const drawn = drawBracket(format, teams);
    const shared = playTournament(drawn, (field?.results ?? {}) as Calls, fixtures).results;
    return followResults(drawn, results, shared, rulings);
  },

  readSheet(body, held, teams) {
    const { picks, tiebreakerPick } = parse(bracketSheetInput, body);
    const sent = picks.map((pick, index) => ({ ...pick, field: `picks.${index}` }));
    const { calls } = mergeCalls(drawBracket(format, teams), held, sent);
    return { sheet: calls, sent: picks.length, tiebreakerPick };
  },

  carryOver: (from, to) => carryCalls(drawBracket(format, from), drawBracket(format, to)),

  readResults(body, { teams, results: held }) {
    const drawn = drawBracket(format, teams);
    const sent = Object.entries(parse(bracketResultsInput, body).bracketResults).map(
      ([gameId, call]) => ({
        ...(call ?? { team: null }),
        gameId,
        field: `bracketResults.${gameId}`,
      }),
    );
    const results = mergeResults(drawn, held, sent);
    const notes = drawn.games.flatMap(({ id, name }) => {
      const [old, next] = [held[id], results[id]];
      if (old?.team === next?.team && old?.games === next?.games) return [];
      const was = old ? `, corrected from ${callInWords(old)}` : '';
      const message = `${name}: ${callInWords(next)}${was}`;
      return { subject: id, message, correction: old !== undefined };
    });
    return { results, notes };
  },
});

export const bracketRules = (type: PoolType, scoring?: ScoringRules) =>
  rulesFor(formatOf(type, scoring));

const MAX_ROUND_POINTS = 1000;

export const bracket = oneSheetMechanic(bracketRules, {
  sheetInput: bracketSheetInput,
  resultsInput: bracketResultsInput,
  endsWhen: () => 'when there is a champion',
  scoringFields: {
    roundPoints: z
      .array(wholeNumber(1, MAX_ROUND_POINTS))
      .max(6)
      .optional()
      .describe('In a bracket, the points for a right winner in each round'),
    upsetBonus: z
      .boolean()
      .optional()
      .describe('In a bracket, adds the difference in seeds for a right upset'),
  },
  scoringWhenUnset: (type) => ({
    roundPoints: formatOf(type).rounds.map(({ winnerPoints }) => winnerPoints),
    upsetBonus: false,
  }),
  scoringFaults({ roundPoints }, type): FieldErrors {
    const { length } = formatOf(type).rounds;
    const wrong = Array.isArray(roundPoints) && roundPoints.length !== length;
    return wrong
      ? { roundPoints: `${type.name} has ${length} rounds, and each needs its points` }
      : {};
  },
  summarize(type, scoring) {
    const doubles = formatOf(type, scoring).rounds.every(
      (round, at, all) => at === 0 || round.winnerPoints === 2 * (all[at - 1]?.winnerPoints ?? 0),
    );
    return doubles ? undefined : type.summary.replace(' Each round is worth double the last.', '');
  },
});
