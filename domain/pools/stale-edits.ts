import { MECHANIC_TERMS } from '../mechanics/registry.ts';
import { atLeastThree, firstThree } from '../money/prizes.ts';
import { formatSats } from '../money/sats.ts';
import { conflict, type FieldErrors } from '../problem.ts';
import type { GameInput, PoolChanges, PoolEdit } from '../protocol/pool-input.ts';
import { formatNumber } from '../text.ts';
import { formatTime } from '../time/display.ts';
import { parseInstant } from '../time/instants.ts';
import { matchupName, scheduledLock } from './games.ts';
import { formatLine } from './lines.ts';
import { byGameId, mergeFields, sameGame, whoseVersionWins } from './merge.ts';
import { OPTION_NAMES, OPTIONS } from './options.ts';
import type { StoredGame } from './schedule.ts';
import { defaultLastWeek, type Terms } from './terms.ts';

interface Stored {
  pool: Terms & { currentParticipants: number };
  games: readonly StoredGame[];
  /** This holds the teams and the deadline, for a type that is picked on one sheet. */
  setup: unknown;
}

const changed = (what: string) => `Someone else has changed ${what}`;

/** Words each term's stored value for a clash. A field missing here is a scoring setting. */
function termsInWords(pool: Terms): Partial<Record<keyof PoolChanges, string>> {
  const split = `the prize split to ${atLeastThree(pool.prizePlaces).join('/')}`;
  const prize = `the sponsored prize to ${formatSats(pool.sponsoredPrizeAmount)}`;
  return {
    name: `the name to "${pool.name}"`,
    sport: `the sport to "${pool.sport}"`,
    poolType: 'the pool type',
    visibility: `the pool to ${pool.visibility}`,
    resultsBy: `who enters results to the ${pool.resultsBy}`,
    reviewMinutes: `the review window to ${formatNumber(pool.reviewMinutes)} minutes`,
    entryFee: `the entry fee to ${formatSats(pool.entryFee)}`,
    maxParticipants: `the size to ${formatNumber(pool.maxParticipants)}`,
    week: `the week to "${pool.week}"`,
    lastWeek: `the last week to ${pool.lastWeek ?? 'none'}`,
    prizeDistribution: split,
    prizePlaces: split,
    houseRules: 'the house rules',
    rounds: 'the rounds',
    periodPercents: 'the prize split',
    tournament: 'where the teams come from',
    ...Object.fromEntries(OPTIONS.map((field) => [field, OPTION_NAMES[field].toLowerCase()])),
    firstPlacePercent: split,
    secondPlacePercent: split,
    thirdPlacePercent: split,
    sponsoredPool: prize,
    sponsoredPrizeAmount: prize,
    entryDeadline: `the entry deadline to ${pool.entryDeadline ? formatTime(pool.entryDeadline) : 'none'}`,
    tiebreakerQuestion: `the tiebreaker to "${pool.tiebreakerQuestion ?? 'none'}"`,
    ...MECHANIC_TERMS.inWords(pool),
  };
}

/** Gives the stored terms the names that a request uses. */
function termsAsSent({ pool, games }: Stored, base: PoolChanges): PoolChanges {
  const { first, second, third } = firstThree(pool.prizePlaces);
  // A last week that follows the games is blank on a form, and a number in the pool's view.
  const followsGames = base.lastWeek === null && pool.lastWeek === defaultLastWeek(pool, games);
  return {
    ...(pool as PoolChanges),
    ...pool.scoringRules,
    lastWeek: followsGames ? null : pool.lastWeek,
    sponsoredPool: pool.sponsoredPrizeAmount > 0,
    prizeDistribution: { first, second, third },
    firstPlacePercent: first,
    secondPlacePercent: second,
    thirdPlacePercent: third,
  };
}

function gameClash(game: GameInput, now: StoredGame | undefined) {
  if (!now) return `Someone else has removed ${matchupName(game)}`;
  const line = now.spread === null ? '' : `, with a line of ${formatLine(now.spread)}`;
  const times = `starts ${formatTime(now.gameTime)} and locks ${formatTime(scheduledLock(now))}`;
  return `${changed(matchupName(now))}: it is in ${now.week}, ${times}${line}`;
}

/** What a sent game leaves out is taken to be as it is stored. */
const filledFrom = (stored: StoredGame | undefined, sent: GameInput | undefined) =>
  sent && { ...stored, ...sent, week: sent.week ?? stored?.week };

/** The sent games keep their places in the list, so that a fault's index still names them. */
function mergeGames(base: GameInput[], sent: GameInput[], stored: readonly StoredGame[]) {
  const [seen, wanted, held] = [byGameId(base), byGameId(sent), byGameId(stored)];
  const clashes: FieldErrors = {};
  const asStored = ({ isTiebreaker: _flag, ...game }: StoredGame): GameInput => game;

  const games = sent.flatMap((mine, index): GameInput[] => {
    const [was, theirs] = [seen.get(mine.gameId), held.get(mine.gameId)];
    const stands = whoseVersionWins<GameInput | undefined>(
      { base: filledFrom(theirs, was), mine: filledFrom(theirs, mine), theirs },
      sameGame,
    );
    if (stands === 'clash') clashes[`games.${index}`] = gameClash(mine, theirs);
    const game = stands === 'theirs' ? theirs && asStored(theirs) : mine;
    const reflagged = Boolean(mine.isTiebreaker) !== Boolean(was?.isTiebreaker);
    return game ? [{ ...game, isTiebreaker: reflagged ? mine.isTiebreaker : undefined }] : [];
  });
  for (const [index, was] of base.entries()) {
    const theirs = held.get(was.gameId);
    if (theirs && !wanted.has(was.gameId) && !sameGame(filledFrom(theirs, was), theirs))
      clashes[`base.games.${index}`] = gameClash(was, theirs);
  }
  const unnamed = stored.filter(({ gameId }) => !seen.has(gameId) && !wanted.has(gameId));
  return { games: [...games, ...unnamed.map(asStored)], clashes };
}

/** Gives the deadline one spelling, so that it can be compared. */
function comparableSetup(setup: unknown): Record<string, unknown> {
  const fields: Record<string, unknown> = { ...(setup as object | null) };
  if (typeof fields.pickDeadline !== 'string') return fields;
  const parsed = parseInstant(fields.pickDeadline);
  const pickDeadline = 'instant' in parsed ? parsed.instant.toISOString() : fields.pickDeadline;
  return { ...fields, pickDeadline: pickDeadline || null };
}

function mergeSetup(base: unknown, sent: unknown, stored: unknown) {
  const { pickDeadline = null, teams = [] } = comparableSetup(stored);
  const theirs: Record<string, unknown> = { pickDeadline, teams };
  const { merged, clashes } = mergeFields(comparableSetup(base), comparableSetup(sent), theirs);
  const deadline = typeof pickDeadline === 'string' ? formatTime(pickDeadline) : 'none';
  const inWords = (field: string) =>
    changed(field === 'teams' ? 'the teams' : `the pick deadline to ${deadline}`);
  return {
    setup: { ...theirs, ...merged },
    clashes: Object.fromEntries(clashes.map((field) => [`setup.${field}`, inWords(field)])),
  };
}

export function refuseClashes(clashes: FieldErrors) {
  const [first] = Object.values(clashes);
  if (first) throw conflict('edit_conflict', `${first}. Nothing was saved`, clashes);
}

/**
 * Lays an edit over whatever has been saved since its editor saw `base`, and gives the whole edit
 * that results. It is refused if both changed one thing. An edit with no `base` is already whole.
 */
export function rebaseEdit({ base, ...sent }: PoolEdit, stored: Stored): PoolChanges {
  if (!base) return sent;
  const terms = mergeFields<PoolChanges>(base, sent, termsAsSent(stored, base));
  const games = sent.games && mergeGames(base.games ?? [], sent.games, stored.games);
  const setup = sent.setup && mergeSetup(base.setup, sent.setup, stored.setup);

  const words = termsInWords(stored.pool);
  refuseClashes({
    ...Object.fromEntries(
      terms.clashes.map((field) => [field, changed(words[field] ?? 'the scoring')]),
    ),
    ...games?.clashes,
    ...setup?.clashes,
  });
  return { ...terms.merged, games: games?.games, setup: setup?.setup };
}
