import { picksOn, refuseToClearPicks } from '../../pools/held-picks.ts';
import { mergeFields } from '../../pools/merge.ts';
import { checkSlotEdits, type EditContext, type StoredSlot } from '../../pools/slot-edits.ts';
import { refuseClashes } from '../../pools/stale-edits.ts';
import { conflictAt, invalid } from '../../problem.ts';
import { teamKey } from '../../sports/teams.ts';
import { showTimes, timeInText } from '../../time/timed-text.ts';
import { MAX_SERIES, type SeriesFields, type SeriesInput } from './input.ts';
import { findRound, seriesName, standardPoints, type Points, type Series } from './series.ts';

interface SeriesContext extends EditContext {
  all: readonly Series[];
}

const teamsOf = ({ team1, team2 }: Pick<Series, 'team1' | 'team2'>) =>
  [team1, team2].map((team) => teamKey('mlb', team));

/** Two teams meet once in a round, whichever of them is named first. */
const meetingOf = (series: Pick<Series, 'round' | 'team1' | 'team2'>) =>
  JSON.stringify([series.round, teamsOf(series).toSorted()]);

const samePoints = (a: Points, b: Points) =>
  a.pointsForWinner === b.pointsForWinner && a.pointsForGames === b.pointsForGames;

/** Once someone has joined, a round is worth what it was then, or else the standard points. */
function pointsFor(
  input: SeriesFields,
  old: Series | undefined,
  { all, pool }: SeriesContext,
): Points {
  const { round, pointsForWinner, pointsForGames } = input;
  const unset = pointsForWinner + pointsForGames === 0;
  if (pool.currentParticipants === 0)
    return unset ? standardPoints(round) : { pointsForWinner, pointsForGames };

  const fixed = [old, ...all].find((series) => series?.round === round) ?? standardPoints(round);
  if (unset || samePoints(input, fixed)) {
    return { pointsForWinner: fixed.pointsForWinner, pointsForGames: fixed.pointsForGames };
  }
  const worth = `${fixed.pointsForWinner} + ${fixed.pointsForGames} points`;
  const message = `${round} is worth ${worth}, fixed since the first entry`;
  throw conflictAt('terms_frozen', 'pointsForWinner', message);
}

/** A round's own points are kept on its series alone, so an emptied round would lose them. */
export function checkRoundKeepsPoints(leaving: Series, { all, pool, byAdmin }: SeriesContext) {
  const { round } = leaving;
  if (pool.currentParticipants === 0 || byAdmin) return;
  if (all.some((series) => series !== leaving && series.round === round)) return;
  if (samePoints(leaving, standardPoints(round))) return;
  const message = `The points for ${round} are fixed since the first entry, so it must keep a series`;
  throw conflictAt('terms_frozen', 'round', message);
}

const lockOf = (old: Series): StoredSlot => ({
  key: old.id,
  week: old.round,
  locksAt: old.locksAt,
  scheduledLock: old.pickDeadline,
});

const describe = (series: Omit<Series, 'id' | 'locksAt' | 'winnerTeam' | 'actualGames'>) =>
  `${seriesName(series)} (${series.seriesId}, ${series.round}, ${series.seriesFormat}, ` +
  `${series.pointsForWinner} + ${series.pointsForGames} points, locking ${timeInText(series.pickDeadline)})`;

/** Lays an edit over whatever has been saved since its editor saw `base`. */
function rebased({ base, ...sent }: SeriesInput, old: Series | undefined): SeriesFields {
  if (!base || !old) return sent;
  const { merged, clashes } = mergeFields<SeriesFields>(base, sent, old);
  const message = `Someone else has changed this series to ${showTimes(describe(old))}`;
  refuseClashes(Object.fromEntries(clashes.map((field) => [field, message])));
  return merged;
}

/** A pick names a team and a length, so only these changes can make one impossible. */
const mayClearPicks = (old: Series, next: Pick<Series, 'team1' | 'team2' | 'seriesFormat'>) =>
  old.seriesFormat !== next.seriesFormat ||
  [old.team1, old.team2].some((team) => team !== next.team1 && team !== next.team2);

/** Checks a new or changed series. There is no log message if it changes nothing. */
export function planSeries(sent: SeriesInput, old: Series | undefined, context: SeriesContext) {
  const input = rebased(sent, old);
  const { seriesId, round, team1, team2, pickDeadline } = input;
  const others = context.all.filter((series) => series !== old);
  const seriesFormat =
    input.seriesFormat ?? old?.seriesFormat ?? findRound(round)?.format ?? 'best-of-7';
  const fields = {
    seriesId,
    round,
    team1,
    team2,
    seriesFormat,
    pickDeadline,
    ...pointsFor(input, old, context),
  };
  const retimed = old?.pickDeadline.getTime() !== pickDeadline.getTime();
  if (old && !retimed && describe(old) === describe(fields)) return { fields };

  if (new Set(teamsOf(fields)).size === 1) throw invalid('team2', `${team1} cannot play itself`);
  if (others.length >= MAX_SERIES)
    throw invalid('seriesId', `A pool can have at most ${MAX_SERIES} series`);
  if (others.some((series) => series.seriesId === seriesId)) {
    const message = `This pool already has a series "${seriesId}"`;
    throw conflictAt('series_exists', 'seriesId', message);
  }
  const meeting = meetingOf(fields);
  const twin = others.find((series) => meetingOf(series) === meeting);
  if (twin && !(old && meetingOf(old) === meeting))
    throw conflictAt('series_exists', 'team2', `${seriesName(twin)} is already in the ${round}`);
  if (retimed && pickDeadline <= context.now)
    throw invalid('pickDeadline', 'The pick deadline has already passed');

  if (old && old.round !== round) checkRoundKeepsPoints(old, context);

  const reshaped =
    old !== undefined && describe(old) !== describe({ ...fields, pickDeadline: old.pickDeadline });
  const edit = {
    name: seriesName(old ?? fields),
    field: 'pickDeadline',
    before: old && lockOf(old),
    after: { week: round, locksAt: pickDeadline, roundSize: findRound(round)?.size },
    reshaped,
  };
  checkSlotEdits([edit], context);
  if (sent.keepPicks && old && mayClearPicks(old, fields))
    refuseToClearPicks(picksOn(context.held, old.id), false);
  return {
    fields,
    message: old ? `Changed ${describe(old)} to ${describe(fields)}` : `Added ${describe(fields)}`,
  };
}

export function planRemoval(old: Series, context: EditContext): string {
  checkSlotEdits([{ name: seriesName(old), field: 'seriesId', before: lockOf(old) }], context);
  return `Removed ${describe(old)}`;
}
