import type { EntitySchema } from '@mikro-orm/core';
import type { z } from 'zod';
import { type Game, type GameResult, matchupName, type Outcome } from '#domain/pools/games.ts';
import { timesRound } from '#domain/pools/rounds.ts';
import type { Grade } from '#domain/pools/standings.ts';
import type { PoolGame } from '../records/games.ts';
import type { Pool } from '../records/pool.ts';
import type { LoadedPool } from './engine.ts';
import { oncePerLoad } from './loaded-pool.ts';
import { byId, type InSlot, presentPickBase, type StoredPick } from './pick-table.ts';

type Guess = { tiebreakerPick?: number | null | undefined };
export type GameInput = { gameId: string } & Guess;

/** The keys are the games' row ids. */
type HeldChoices<Choice> = ReadonlyMap<string, Choice>;

/** A mechanic in which each game is picked and scored on its own supplies only these rules. */
export interface GameRules<Input, Choice extends object> {
  /** Make it with `gamePickEntity`. */
  entity: EntitySchema;
  sheetInput: z.ZodType<{ picks: Input[]; keepOrder?: boolean | undefined } & Guess>;
  /** Turns one validated pick into the choice to store. A refusal names `field` as its cause. */
  read(input: Input, game: Game, pool: Pool, field: string): Choice;
  /** It is also asked about games that have no result, or are void, which must earn nothing. */
  grade(choice: Choice, game: Game, pool: Pool): Grade;
  /** The share of the pool that took each side is counted from this. */
  sideOf(choice: Choice): Outcome;
  /** Returns the pick in words, and every field of the choice, which the browser reads back. */
  present(
    choice: Choice,
    game: PoolGame,
    pool: Pool,
  ): { pick: string } & Record<keyof Choice, unknown>;
  /** Returns the reason, if a game that has not locked takes no picks yet. */
  whyNotOpenYet?(game: Game, pool: Pool): string | undefined;
  /** Throws if a batch's picks cannot stand together. `games` are those of the weeks it names. */
  checkSheet?(sheet: HeldChoices<Choice>, changed: Set<string>, games: Game[], pool: Pool): void;
  /** Returns further changes that let a week's picks stand together, if the batch asks for it. */
  reconcile?(
    sheet: HeldChoices<Choice>,
    changed: Set<string>,
    inWeek: Game[],
    pool: Pool,
    now: Date,
  ): { game: Game; choice: Choice }[];
  /** Chooses for an entry that missed a game, given its other picks in a week of so many games. */
  autoPick?: (game: Game, heldInWeek: Choice[], gamesInWeek: number, pool: Pool) => Choice;
  /** Throws if a result cannot be graded. By default, one needs a score if `needsScores` says so. */
  checkResult?: (result: GameResult, game: PoolGame, pool: Pool) => void;
}

export const gradeInRound = <Input, Choice extends object>(
  rules: GameRules<Input, Choice>,
  choice: Choice,
  game: Game,
  pool: Pool,
) => timesRound(rules.grade(choice, game, pool), pool, game.week);

export const gamesById = oncePerLoad(({ games }) => byId(games));

export function presentGamePicks<Input, Choice extends object>(
  rules: GameRules<Input, Choice>,
  loaded: LoadedPool,
  picks: (InSlot<Choice> & StoredPick)[],
) {
  const gameOf = gamesById(loaded);
  return picks.map((pick) => {
    const game = gameOf(pick.slot);
    const { points } = gradeInRound(rules, pick, game, loaded.pool);
    const about = {
      slot: game.id,
      slotName: matchupName(game),
      week: game.week,
      gameId: game.gameId,
      isCorrect: game.outcome ? points > 0 : null,
    };
    const own = rules.present(pick, game, loaded.pool);
    // This is several times as fast as spreading, which shows in a season's sheet.
    return Object.assign(presentPickBase(pick, points), about, own);
  });
}
