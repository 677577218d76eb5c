import { parse } from '../../protocol/parse.ts';
import { countOf } from '../../text.ts';
import type { Explanation } from '../mechanic.ts';
import { oneSheetMechanic } from '../one-sheet/mechanic.ts';
import { byFormat, type SheetRules } from '../one-sheet/rules.ts';
import { bracketResultsInput, bracketSheetInput, mergeCalls, mergeResults } from './calls.ts';
import { carryCalls } from './carry-over.ts';
import { readFieldFile } from './field-file.ts';
import { pairingInWords, readField, seededTeam } from './field.ts';
import { FORMATS, perfectScore, type Format } from './formats.ts';
import { bracketResultFrom } from './from-fixture.ts';
import { judgeBracket } from './scoring.ts';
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
  return {
    picks: [
      inSeries
        ? 'Pick the winner and the length of every series.'
        : 'Pick the winner of every game.',
      'Your bracket is saved as you fill it. Changing a pick clears the later picks that relied on it.',
      'A play-in pair stands for its winner, and the play-in itself is not scored.',
    ],
    scoring: [
      ...format.rounds.map(({ name, winnerPoints, lengthPoints }) => {
        const length = inSeries ? `, and ${lengthPoints} for the length` : '';
        return `${name}: ${countOf(winnerPoints, 'point')} for each winner${length}.`;
      }),
      inSeries && 'The length counts only with the right winner.',
      `A perfect bracket scores ${perfectScore(format)}.`,
    ],
    ending: 'Play is over when there is a champion.',
  };
}

const rulesFor = (format: Format): SheetRules<SeededTeam, Call, Calls> => ({
  noun: 'The bracket',
  picksWanted: 2 ** format.rounds.length - 1,
  lastsDays: format.lastsDays,
  noResults: {},
  teamInput: seededTeam,
  explanation: explainBracket(format),
  explainTeams: pairingInWords,
  readTeams: (teams) => readField(format, teams),
  readTeamFile: (file) => readFieldFile(format, file),
  describeTeam: ({ region, seed, team }) => `${team}, ${region} ${seed}`,
  judge: ({ teams, results }) => judgeBracket(drawBracket(format, teams), results),
  sideOf: ({ team }) => team,
  isOver: (results) => finalOf(format) in results,
  resultsFrom: ({ teams, results }, fixture, replaceable) =>
    bracketResultFrom(drawBracket(format, teams), results, fixture, replaceable),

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

export const bracketRules = byFormat({ ncaa: rulesFor(FORMATS.ncaa), nba: rulesFor(FORMATS.nba) });

export const bracket = oneSheetMechanic(bracketRules, {
  sheetInput: bracketSheetInput,
  resultsInput: bracketResultsInput,
  endsWhen: () => 'when there is a champion',
});
