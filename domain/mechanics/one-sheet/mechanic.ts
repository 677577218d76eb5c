import { formatTime } from '../../time/display.ts';
import { defineMechanic, type Mechanic } from '../mechanic.ts';
import type { BoardView, RulesOf, SheetPickView } from './rules.ts';
import { checkDeadline, readSetup } from './setup.ts';

type Parts = Pick<Mechanic, 'sheetInput' | 'resultsInput'> & Partial<Mechanic>;

export const oneSheetMechanic = (rulesOf: RulesOf, parts: Parts) =>
  defineMechanic({
    ...parts,
    usesGames: false,
    joiningEnds: 'first-lock',
    pickAsSent(pick) {
      // A choice's key is a game of a bracket, a question, or else the team that it is about.
      const { key } = pick as SheetPickView<object>;
      return { gameId: key, team: key, questionId: key, ...pick };
    },

    setup: (type) => ({
      check(sent, now) {
        const setup = readSetup(rulesOf(type), sent);
        if (setup) checkDeadline(setup, now);
      },
      readFile(file) {
        const { items, ...notes } = rulesOf(type).readTeamFile(file);
        return { teams: items.map((team) => ({ ...team })), ...notes };
      },
    }),

    explain(pool, type, board) {
      const rules = rulesOf(type, pool.scoringRules);
      const { explanation } = rules;
      const { locksAt, teams = [] } = (board ?? {}) as Partial<BoardView<object, object>>;
      const lock = locksAt
        ? `Everything locks at once, on ${formatTime(locksAt)}.`
        : `Everything locks at once, at a deadline that comes with the ${rules.listed}.`;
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
