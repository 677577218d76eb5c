import type { ComponentType } from 'react';
import { sum } from '#domain/collections.ts';
import { countingGames, type Outcome } from '#domain/pools/games.ts';
import { multiplierOf } from '#domain/pools/rounds.ts';
import type { GameView, PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import type { PickView, SharedPick } from '#domain/protocol/sheets.ts';
import type { LiveView } from '#domain/protocol/standings.ts';
import type { PoolState } from '#web/live/hooks.ts';
import type { Tone } from '#web/ui/Badge.tsx';

export interface SlotView {
  key: string;
  week: string;
  decided: boolean;
  /** Only a slot that is a column of the picks grid needs `locksAt` and `matchup`. */
  locksAt?: string | null;
  matchup?: [first: string, word: string, second: string];
}

/** The present score of a game in progress stands in the place of its result. */
export type GameInProgress = GameView & LiveView['scores'][number];

export type LiveVerdict = [label: string, tone: Tone];

export type JudgeLivePick = (pick: PickView, game: GameInProgress, pool: PoolView) => LiveVerdict;

export function winningIf(right: boolean, ahead: Outcome | null): LiveVerdict {
  if (right) return ['Winning', 'green'];
  return ahead === 'draw' ? ['Tied', 'grey'] : ['Losing', 'red'];
}

export interface SettingsProps {
  /** When the settings cannot change, this says why. */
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
  /** These are all the picks of the week, and are undefined if any is hidden or on another page. */
  picks?: SharedPick[] | undefined;
}

/**
 * This is the browser's half of a mechanic. A mechanic on games needs only a `PickPanel`, because
 * `registry.ts` has defaults. Components go through `lazyPart`, to stay out of the first screen.
 */
export interface MechanicScreens {
  PickPanel: ComponentType<PickPanelProps>;
  /** The default form takes a result for each game of the week. */
  ResultsForm?: ComponentType<ResultsFormProps>;
  resultsHelp?: { steps: string[]; note: string; tone?: Tone };
  /** This shows what there is to pick besides games, to everyone who can see the pool. */
  Board?: ComponentType<{ state: PoolState }>;
  /** The board stands in for the picks, the games and the table, which a grid of squares has no use for. */
  boardIsAll?: true;
  /** The ways in which each entry can finish first are counted, by the week or for the whole pool. */
  countsWays?: 'week' | 'pool';
  /** Each finished week has a recap. */
  recaps?: true;
  /** This replaces the card of paid places. */
  Prizes?: ComponentType<{ pool: PoolView }>;
  /** This replaces the usual grid of everyone's picks. */
  MemberPicks?: ComponentType<{ state: PoolState }>;
  /** A cell of the usual grid shows only the pick's own words, unless this adds a detail. */
  gridCell?: (pick: SharedPick) => [team: string, detail: string];
  /** Where picks are too many to list, an administrator previews them through `MemberPicks`. */
  previewsByEntrant?: boolean;
  /** This is shown beside each pick in the administrator's preview. */
  PickVerdict?: ComponentType<{ pick: SharedPick; pool: PoolView }>;
  /** By default, each game that counts is a slot. */
  slots?: (state: PoolState) => SlotView[];
  /** Without this, nothing says how my picks stand while their games are in progress. */
  judgeLivePick?: JudgeLivePick;
  /** These are added to the Pool Details card, by label. */
  extraDetails?: (pool: PoolView) => Partial<Record<string, string>>;
  /** These are added to the tiles on the Leaderboards page, by label. */
  stats?: (state: PoolState) => Record<string, number>;
  /** Home shows this for an entry that is out, in place of the word. */
  WhenOut?: ComponentType<{ pool: PoolView; row: StandingView }>;
  /** On the Leaderboards page, this heads the entries that are not eliminated. */
  aliveTitle?: string;
}

export const PICK_EM_HELP: NonNullable<MechanicScreens['resultsHelp']> = {
  steps: [
    'Set the result of each game that has finished.',
    'If there is a tiebreaker, enter its answer with its game.',
  ],
  note: 'Players earn points for correct picks. If the pool has a tiebreaker, tied players are ranked by who is nearest on it.',
};

export const topScore = ({ leaderboard }: PoolState) => ({
  'Top Score': leaderboard.entries[0]?.score ?? 0,
});

export const pointStats = (state: PoolState, maxPoints: number) => ({
  ...topScore(state),
  'Max Points': maxPoints,
});

/** Counts each game as many times as its round multiplies it. */
export const scoringGames = ({ pool, games }: PoolState) =>
  sum(
    countingGames(pool, games).map(({ status, week }) =>
      status === 'void' ? 0 : multiplierOf(pool, week),
    ),
  );
