import { sum } from '../collections.ts';
import { tournamentOf } from '../fixtures/tournaments.ts';
import { mechanicOf } from '../mechanics/registry.ts';
import type { PrizePlaces } from '../money/prizes.ts';
import { MIN_ENTRY_FEE_SATS, MIN_SPONSORED_PRIZE_SATS } from '../money/sats.ts';
import { typeOf } from '../pool-types/registry.ts';
import type { FieldErrors } from '../problem.ts';
import { countOf, formatNumber } from '../text.ts';
import {
  COMMON_OPTIONS,
  MAX_ENTRIES_PER_USER,
  NO_OPTIONS,
  OPTION_NAMES,
  OPTIONS,
  type PoolOption,
} from './options.ts';
import { weeksOfTerms, type Terms } from './terms.ts';

export const MAX_SIZE_ON_CREATE = 50;
export const MAX_SIZE_ON_EDIT = 1000;

/** The specification gives creating and editing their own limits and their own words. */
const LIMITS = {
  create: {
    minFirstPlace: 5,
    maxOtherPlace: 95,
    feeTooLow:
      'Regular pools need minimum 100 sats entry fee. Use sponsored pool option for free entry.',
    tooFew: 'Minimum 2 participants',
    tooMany: (max: number) => `Maximum ${formatNumber(max)} participants`,
  },
  edit: {
    minFirstPlace: 1,
    maxOtherPlace: 99,
    feeTooLow: 'Entry fee must be at least 100 sats',
    tooFew: 'Must allow at least 2 participants',
    tooMany: () => 'Too many participants',
  },
};

export interface TermContext {
  form: keyof typeof LIMITS;
  maxPoolSize: number;
  sponsored: boolean;
  /** This is true if the split came as `prizePlaces`, which is then the field at fault. */
  listsPlaces: boolean;
}

const PLACE_FIELDS = ['firstPlacePercent', 'secondPlacePercent', 'thirdPlacePercent'];

function splitFaults(places: PrizePlaces, { form, listsPlaces }: TermContext) {
  const { minFirstPlace, maxOtherPlace } = LIMITS[form];
  const faults: FieldErrors = {};
  const fieldOf = (place: number) =>
    (!listsPlaces && PLACE_FIELDS[place]) || `prizePlaces.${place}`;
  const [first = 0, ...others] = places;
  if (first < minFirstPlace) faults[fieldOf(0)] = `First place must be at least ${minFirstPlace}%`;
  else if (sum(places) !== 100) faults[fieldOf(0)] = 'Prize percentages must total exactly 100%';
  for (const [index, share] of others.entries()) {
    if (share >= 0 && share <= maxOtherPlace) continue;
    faults[fieldOf(index + 1)] = `Must be 0 to ${maxOtherPlace}%. Can be 0 for winner-take-all`;
  }
  return faults;
}

function freePoolFaults({ entryFee, weeklyPrizePercent }: Terms, sponsored: boolean): FieldErrors {
  return {
    ...(entryFee > 0 && { entryFee: 'A free pool has no entry fee' }),
    ...(sponsored && { sponsoredPool: 'A free pool has no prize to sponsor' }),
    ...(weeklyPrizePercent > 0 && { weeklyPrizePercent: 'A free pool has no weekly prize' }),
  };
}

const MAX_PRIZE_WEEKS = 120;

export const hasOption = (pool: { poolType: string }, option: PoolOption) =>
  COMMON_OPTIONS.includes(option) || mechanicOf(pool).options.includes(option);

/** An option that could never take effect is refused, since its players would count on it. */
export function optionFaults(terms: Terms, games: readonly { week: string }[]) {
  const faults: FieldErrors = {};
  const weeks = weeksOfTerms(terms, games).length;
  if (terms.weeklyPrizePercent > 0 && terms.prizeWeeks.length === 0)
    faults.weeklyPrizePercent = 'Weekly prizes need a last week, or games in several named rounds';
  if (terms.prizeWeeks.length > MAX_PRIZE_WEEKS)
    faults.weeklyPrizePercent = `At most ${MAX_PRIZE_WEEKS} weeks can have a prize`;
  if (terms.dropWorstWeeks > 0 && terms.dropWorstWeeks >= weeks) {
    const dropped = countOf(terms.dropWorstWeeks, 'week');
    faults.dropWorstWeeks = `To drop ${dropped}, the pool needs at least ${terms.dropWorstWeeks + 1}`;
  }
  for (const option of OPTIONS) {
    if (terms[option] === NO_OPTIONS[option] || hasOption(terms, option)) continue;
    faults[option] = `${OPTION_NAMES[option]} does not apply to ${typeOf(terms).name}`;
  }
  return faults;
}

/** Refuses what the pool's type has no use for, and checks what only it has. */
function typeFaults(terms: Terms): FieldErrors {
  const { rounds, periodPercents, tournament, entriesPerUser, scoringRules } = terms;
  const [type, mechanic] = [typeOf(terms), mechanicOf(terms)];
  const faults = { ...mechanic.scoringFaults?.(scoringRules, type) };
  if (rounds.length > 0 && !mechanic.usesRounds)
    faults.rounds = `${type.name} has no rounds to list`;
  if (rounds.length === 0 && type.rounds) faults.rounds = `${type.name} needs at least one round`;
  if (periodPercents.length > 0 && !mechanic.periodPercents)
    faults.periodPercents = `${type.name} does not pay by the quarter`;
  else if (mechanic.periodPercents && (sum(periodPercents) !== 100 || !periodPercents.at(-1)))
    faults['periodPercents.3'] = 'The four shares must total exactly 100%, with some for the final';
  if (tournament && tournamentOf(tournament).kind !== type.tournament)
    faults.tournament = `${type.name} cannot follow ${tournamentOf(tournament).name}`;
  const unknown = rounds.findIndex(({ name }) => !type.rounds?.some((own) => own.name === name));
  if (tournament && unknown >= 0)
    faults[`rounds.${unknown}.name`] =
      "A pool that follows the site's field keeps its rounds' names";
  if (entriesPerUser > (mechanic.seats ?? MAX_ENTRIES_PER_USER))
    faults.entriesPerUser = `The entries per user must be at most ${MAX_ENTRIES_PER_USER}`;
  return faults;
}

export function termFaults(terms: Terms, context: TermContext): FieldErrors {
  const { form, maxPoolSize, sponsored } = context;
  const limits = LIMITS[form];
  const faults: FieldErrors = {};

  if (sponsored && terms.sponsoredPrizeAmount < MIN_SPONSORED_PRIZE_SATS) {
    faults.sponsoredPrizeAmount = terms.sponsoredPrizeAmount
      ? 'Minimum sponsored prize is 100 sats'
      : 'Sponsored pools must specify a prize amount';
  }
  if (!sponsored && !terms.free && terms.entryFee < MIN_ENTRY_FEE_SATS)
    faults.entryFee = limits.feeTooLow;

  if (terms.maxParticipants < 2) faults.maxParticipants = limits.tooFew;
  if (terms.maxParticipants > (mechanicOf(terms).seats ?? maxPoolSize))
    faults.maxParticipants = limits.tooMany(maxPoolSize);

  return {
    ...faults,
    ...splitFaults(terms.prizePlaces, context),
    ...typeFaults(terms),
    ...(terms.free && freePoolFaults(terms, sponsored)),
  };
}
