import { lastLock, latest } from '../../pools/slots.ts';
import { isSkipped, losesLifeIn, picksLeft, type Season, type SeasonEntrant } from './season.ts';
import { canPick } from './weeks.ts';

/** An entrant can take back a rebuy that one correction refunded and another made needed again. */
export const mayTakeBack = ({ rebuyHeldUntil }: SeasonEntrant, at: Date | null) =>
  rebuyHeldUntil !== null && (at === null || rebuyHeldUntil > at);

/** Finds the week in which the entrant's later picks would put them out, if they were back in. */
export function weekOutAgain(entrant: SeasonEntrant, outIn: number, { weeks, rules, at }: Season) {
  const fall = weeks.find((week) => {
    // A week that is complete without them opens again if they can still pick in it.
    const open = [...week.options.values()].some((option) => canPick(option, at));
    const complete = week.complete && !open;
    return week.number > outIn && losesLifeIn(entrant, { ...week, complete }, rules);
  });
  return fall?.number ?? null;
}

function whyRebuyClosed(entrant: SeasonEntrant, outIn: number, { weeks, rules, at }: Season) {
  if (outIn > rules.rebuyDeadlineWeek) return `Rebuys ended with Week ${rules.rebuyDeadlineWeek}`;
  const next = weeks.find(({ number }) => number === outIn + 1);
  if (!next) return 'There is no rebuy after the last week';
  const closed =
    next.options.size === 0
      ? isSkipped(next, at)
      : picksLeft(entrant, next, outIn, at).length === 0;
  return next.complete || closed ? `It is too late to pick in Week ${next.number}` : undefined;
}

export function whyCannotRebuy(entrant: SeasonEntrant, outIn: number, season: Season) {
  if (!season.rules.rebuyEnabled) return 'This pool has no rebuy';
  if (entrant.rebuyWeek !== null) return 'You have already used your rebuy';
  return mayTakeBack(entrant, season.at) ? undefined : whyRebuyClosed(entrant, outIn, season);
}

/** Gives the latest that an open rebuy can close, or null while the next week has no lock. */
export function rebuyClosesAt(entrant: SeasonEntrant, outIn: number, season: Season) {
  const next = season.weeks.find(({ number }) => number === outIn + 1);
  if (!next || whyRebuyClosed(entrant, outIn, season)) return entrant.rebuyHeldUntil;
  const closes = next.skipsAt ?? lastLock(picksLeft(entrant, next, outIn, season.at));
  return closes && latest([closes, entrant.rebuyHeldUntil]);
}
