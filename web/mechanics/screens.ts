import type { ComponentType } from 'react';
import { countingGames, isDecided, type Outcome } from '#domain/pools/games.ts';
import type { GameView, PoolView } from '#domain/protocol/pool-views.ts';
import type { PickView, SharedPick } from '#domain/protocol/sheets.ts';
import type { LiveView } from '#domain/protocol/standings.ts';
import type { PoolState } from '#web/live/hooks.ts';
import type { Tone } from '#web/ui/Badge.tsx';

export interface SlotView {
  key: string;
  week: string;
  decided: boolean;
  /** These two are for a slot that is a column of the picks grid. */
  locksAt?: string | null;
  matchup?: [first: string, word: string, second: string];
}

/** With its present score in the place of a result. */
export type GameInProgress = GameView & LiveView['scores'][number];

export type LiveVerdict = [label: string, tone: Tone];

export type JudgeLivePick = (pick: PickView, game: GameInProgress, pool: PoolView) => LiveVerdict;

export function winningIf(right: boolean, ahead: Outcome | null): LiveVerdict {
  if (right) return ['Winning', 'green'];
  return ahead === 'draw' ? ['Level', 'grey'] : ['Losing', 'red'];
}

export interface SettingsProps {
  /** Why the settings cannot change, if they cannot. */
  frozen?: string | undefined;
}

export interface PickPanelProps {
  state: PoolState;
  /** The page hands this down, because a panel that imported the registry would form a cycle. */
  judgeLivePick?: JudgeLivePick;
}

export interface ResultsFormProps {
  state: PoolState;
  week: string;
  /** Every pick of the week, if none is hidden or on another page. */
  picks?: SharedPick[] | undefined;
}

/** The browser's half of a mechanic. Its components are lazy, and load with the first pool that needs them. */
export interface MechanicScreens {
  PickPanel: ComponentType<PickPanelProps>;
  ResultsForm: ComponentType<ResultsFormProps>;
  /** What there is to pick besides games, for everyone who can see the pool. */
  Board?: ComponentType<{ state: PoolState }>;
  /** In place of the usual grid of everyone's picks. */
  MemberPicks?: ComponentType<{ state: PoolState }>;
  /** A pick as a cell of the grid has it, if that is more than a team. */
  inBrief?: (pick: SharedPick) => [team: string, detail: string];
  /** Whether picks are too many to list, so that an administrator looks at one entrant's at a time. */
  previewsByEntrant?: boolean;
  slots: (state: PoolState) => SlotView[];
  /** The tiles on the Leaderboards page, by label. */
  stats: (state: PoolState) => Record<string, number>;
  /** How one of my picks stands in a game in progress. */
  judgeLivePick?: JudgeLivePick;
  aliveTitle?: string;
  /** Beside each pick in the administrator's preview. */
  Verdict?: ComponentType<{ pick: SharedPick }>;
  help: { steps: string[]; note: string; tone?: Tone };
}

export const PICK_EM_HELP: MechanicScreens['help'] = {
  steps: [
    'Set the result of each game that has finished.',
    'With the tiebreaker game, enter its answer.',
  ],
  note: 'Players earn points for correct picks. Tied players are ranked by who is nearest on the tiebreaker.',
};

export const gameSlots = ({ pool, games }: PoolState): SlotView[] =>
  countingGames(pool, games).map((game) => ({
    key: game.id,
    week: game.week,
    decided: isDecided(game),
    locksAt: game.locksAt,
    matchup: [game.awayTeam, '@', game.homeTeam],
  }));

export const topScore = ({ leaderboard }: PoolState) => ({
  'Top Score': leaderboard.entries[0]?.score ?? 0,
});

export const pointStats = (state: PoolState, maxPoints: number) => ({
  ...topScore(state),
  'Max Points': maxPoints,
});

export const scoringGames = ({ pool, games }: PoolState) =>
  countingGames(pool, games).filter(({ status }) => status !== 'void').length;
