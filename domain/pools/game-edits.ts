import type { PoolRound } from '../pool-types/pool-type.ts';
import { conflictAt } from '../problem.ts';
import type { League } from '../sports/teams.ts';
import { HOUR } from '../time/display.ts';
import { timeInText } from '../time/timed-text.ts';
import { matchupName, scheduledLock } from './games.ts';
import { formatLine, lineFor } from './lines.ts';
import { sameMatchup, type ScheduledGame, type StoredGame } from './schedule.ts';
import type { EditContext, SlotEdit, StoredSlot } from './slot-edits.ts';
import { isLocked } from './slots.ts';

export interface GameEdit<G extends StoredGame = StoredGame> extends SlotEdit {
  old?: G;
  next?: ScheduledGame;
  /** This goes in the pool's log. */
  message: string;
  /** This is set when a game's line changes. `frozenAt` is the line that it had, if any. */
  newLine?: { frozenAt: number | null } | undefined;
  lineOnly?: boolean;
}

export const storedSlotOf = (game: StoredGame): StoredSlot => ({
  key: game.id,
  week: game.week,
  locksAt: game.locksAt,
  scheduledLock: scheduledLock(game),
});

function differences(old: StoredGame, next: ScheduledGame, newTeams: boolean): string[] {
  const moved = (what: string, from: Date, to: Date) =>
    from.getTime() !== to.getTime() &&
    `${what} moved from ${timeInText(from)} to ${timeInText(to)}`;
  const renamed = matchupName(old) !== matchupName(next);
  const sameTimes = +old.gameTime === +next.gameTime && +old.pickDeadline === +next.pickDeadline;
  return [
    renamed && `is now ${matchupName(next)}${newTeams ? ', and picks on it were cleared' : ''}`,
    (old.title ?? null) !== (next.title ?? null) &&
      (next.title ? `is now called "${next.title}"` : 'lost its name'),
    old.week !== next.week && `moved from ${old.week} to ${next.week}`,
    moved('kickoff', old.gameTime, next.gameTime),
    moved('pick deadline', old.pickDeadline, next.pickDeadline),
    sameTimes && moved('lock', scheduledLock(old), scheduledLock(next)),
    old.timeConfirmed !== next.timeConfirmed &&
      `time ${next.timeConfirmed ? 'confirmed' : 'unconfirmed'}`,
  ].filter((part) => part !== false);
}

const lineInWords = ({ homeTeam, spread }: ScheduledGame) =>
  spread === null ? 'line withdrawn' : `line published at ${homeTeam} ${lineFor('home', spread)}`;

/** Lists the edits that turn a pool's games into those sent, matching them by `gameId`. */
export function diffGames<G extends StoredGame>(
  stored: readonly G[],
  sent: readonly ScheduledGame[],
  league: League | undefined,
  rounds: readonly PoolRound[] = [],
): GameEdit<G>[] {
  const unsent = new Map(stored.map((game) => [game.gameId, game]));
  const was = (old: G) => ({ old, before: storedSlotOf(old) });

  const edits = sent.flatMap((next, index): GameEdit<G>[] => {
    const old = unsent.get(next.gameId);
    unsent.delete(next.gameId);
    const name = matchupName(old ?? next);
    const edit = {
      name,
      field: `games.${index}.gameTime`,
      next,
      after: {
        week: next.week,
        locksAt: scheduledLock(next),
        roundSize: rounds.find((round) => round.name === next.week)?.games ?? undefined,
      },
    };
    if (!old)
      return [
        {
          ...edit,
          message: `Added ${name} to ${next.week}, locking ${timeInText(edit.after.locksAt)}`,
        },
      ];

    const newTeams = !sameMatchup(league, old, next);
    const parts = differences(old, next, newTeams);
    const reshaped = newTeams || old.week !== next.week;
    const newLine = !newTeams && old.spread !== next.spread ? { frozenAt: old.spread } : undefined;
    const lineOnly = parts.length === 0;
    if (newLine) parts.push(lineInWords(next));
    const message = `${name}: ${parts.join('; ')}`;
    return parts.length > 0 ? [{ ...edit, ...was(old), reshaped, newLine, lineOnly, message }] : [];
  });

  const removals = [...unsent.values()].map((old) => {
    const name = matchupName(old);
    return { name, field: 'games', ...was(old), message: `Removed ${name} from ${old.week}` };
  });
  return [...removals, ...edits];
}

function whyLineRefused(edit: GameEdit, { pool, byAdmin, now }: EditContext) {
  const { name, before, after, newLine } = edit;
  if (!newLine || !before || !after) return undefined;
  if (isLocked(before, pool, now)) return `${name} has locked, so its line cannot change`;
  if (pool.currentParticipants === 0) return undefined;
  if (newLine.frozenAt !== null)
    return `The line of ${name} was frozen at ${formatLine(newLine.frozenAt)}`;
  return !byAdmin && after.locksAt.getTime() - now.getTime() < HOUR
    ? `${name} locks in less than an hour, which is too little notice of its line`
    : undefined;
}

/** Lines come out weekly, so a creator may publish one after play has begun, but only once. */
export function checkLineEdits(edits: readonly GameEdit[], context: EditContext) {
  for (const edit of edits) {
    const reason = whyLineRefused(edit, context);
    const field = edit.field.replace(/\w+$/, 'spread');
    if (reason) throw conflictAt('edit_refused', field, reason);
  }
}
