import { invalid } from '../problem.ts';
import type { RefusedPick } from '../protocol/sheets.ts';
import { matchupName, type Game } from './games.ts';
import { isOpen, type LockProgress } from './slots.ts';

export function whyClosed(game: Game): string {
  if (game.status === 'void') return 'void';
  return game.status === 'postponed' && !game.locksAt ? 'postponed' : 'locked';
}

type FindGame = (name: string) => Game | undefined;

interface GameBatch<Input, Choice> {
  find: FindGame;
  /** The entrant's saved choices are keyed by the game's row id. */
  held: ReadonlyMap<string, Choice>;
  picks: readonly Input[];
  read: (input: Input, game: Game, field: string) => Choice;
  whyNotOpenYet: (game: Game) => string | undefined;
}

const sameChoice = <Choice extends object>(sent: Choice, held: Choice | undefined) =>
  held !== undefined &&
  Object.entries(sent).every(([key, value]) => held[key as keyof Choice] === value);

/**
 * Sorts a batch of one pick a game into what to write and what came too late.
 * A pick that repeats the saved one is neither, whether its game is locked or not.
 */
export function sortGameBatch<Input extends { gameId: string }, Choice extends object>(
  { find, held, picks, read, whyNotOpenYet }: GameBatch<Input, Choice>,
  pool: LockProgress,
  now: Date,
) {
  const seen = new Set<Game>();
  const changes: { game: Game; choice: Choice }[] = [];
  const refused: RefusedPick[] = [];

  for (const [index, input] of picks.entries()) {
    const field = `picks.${index}`;
    const game = find(input.gameId);
    if (!game) throw invalid(`${field}.gameId`, `This pool has no game "${input.gameId}" to pick`);
    if (seen.has(game)) throw invalid(`${field}.gameId`, `${matchupName(game)} is picked twice`);
    seen.add(game);

    const choice = read(input, game, field);
    if (sameChoice(choice, held.get(game.id))) continue;
    const reason = isOpen(game, pool, now) ? whyNotOpenYet(game) : whyClosed(game);
    if (reason)
      refused.push({ slot: game.id, gameId: game.gameId, name: matchupName(game), reason });
    else changes.push({ game, choice });
  }
  return { changes, refused };
}

/** The specification sends the guess on the tiebreaker game's pick, or on all of them. */
export function guessInBatch(
  find: FindGame,
  picks: readonly { gameId: string; tiebreakerPick?: number | null | undefined }[],
): number | undefined {
  const guessing = picks.filter(({ tiebreakerPick }) => tiebreakerPick != null);
  const pick = guessing.find(({ gameId }) => find(gameId)?.isTiebreaker) ?? guessing[0];
  return pick?.tiebreakerPick ?? undefined;
}
