import { slotOfGame, type Game } from '../../pools/games.ts';
import { lastLock } from '../../pools/slots.ts';
import { hasLocked, type Week } from './weeks.ts';

/**
 * Lists the teams that play at a week's last lock, in the order that auto-pick tries them: home
 * teams first, each by kickoff. It is empty until that lock has passed.
 */
export function teamsAtLastLock({ options }: Week<Game>, at: Date | null) {
  const playing = [...options].filter(([, { game }]) => game && !slotOfGame(game).calledOff);
  const locksAt = lastLock(playing.map(([, option]) => option));
  if (!hasLocked({ locksAt }, at)) return [];
  return playing
    .filter(([, option]) => option.locksAt?.getTime() === locksAt?.getTime())
    .map(([key, { team, side }]) => ({ key, team, side }))
    .toSorted((a, b) => Number(b.side === 'home') - Number(a.side === 'home'));
}
