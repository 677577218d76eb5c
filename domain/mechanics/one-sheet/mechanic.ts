import { nearness } from '../../pools/standings.ts';
import { formatTime } from '../../time/display.ts';
import type { Mechanic } from '../mechanic.ts';
import type { BoardView, RulesOf } from './rules.ts';
import { checkDeadline, readSetup } from './setup.ts';

type Inputs = Pick<Mechanic, 'sheetInput' | 'resultsInput'>;

export const oneSheetMechanic = (rulesOf: RulesOf, inputs: Inputs): Mechanic => ({
  ...inputs,
  usesGames: false,
  joiningEnds: 'first-lock',
  offersRebuy: false,
  usesTiebreaker: false,
  scoringFields: {},
  scoringDefaults: {},
  rankKey: (contender) => [contender.score, nearness(contender)],

  setup: {
    check(sent, type, now) {
      const setup = readSetup(rulesOf(type), sent);
      if (setup) checkDeadline(setup, now);
    },
    readFile(file, type) {
      const { items, ...notes } = rulesOf(type).readTeamFile(file);
      return { teams: items.map((team) => ({ ...team })), ...notes };
    },
  },

  explain(_pool, type, board) {
    const rules = rulesOf(type);
    const { explanation } = rules;
    const { locksAt, teams = [] } = (board ?? {}) as Partial<BoardView<object, object>>;
    const lock = locksAt
      ? `Everything locks at once, on ${formatTime(locksAt)}.`
      : 'Everything locks at once, at a deadline that comes with the teams.';
    return {
      ...explanation,
      picks: [
        ...explanation.picks,
        rules.explainTeams?.(teams) ?? false,
        lock,
        'Unfinished picks score what they have.',
      ],
    };
  },
});
