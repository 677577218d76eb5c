import { forbidden } from '../problem.ts';

/** Whoever is asking. A visitor is null, and has no role. */
type Person = { id: string; isAdmin?: boolean } | null;

export const MAX_STAFF = 5;

/** A co-commissioner who has left is remembered, so that their results can still be disputed. */
export interface StaffMember {
  userId: string;
  username: string;
  standing: 'invited' | 'active' | 'former';
  /** This is true once they have entered a result, even if they have since left. */
  graded: boolean;
}

interface RunBy {
  creatorId: string;
  staff: readonly StaffMember[];
  resultsBy: 'creator' | 'administrator';
}

export const staffWho = (pool: Pick<RunBy, 'staff'>, standing: StaffMember['standing']) =>
  pool.staff.filter((member) => member.standing === standing);

/** These people run a pool, and hear of whatever it needs. */
export const commissionersOf = (pool: Omit<RunBy, 'resultsBy'>) => [
  pool.creatorId,
  ...staffWho(pool, 'active').map(({ userId }) => userId),
];

/** The creator, and the staff who have entered any of the pool's results, can be disputed. */
export const gradersOf = (pool: RunBy) =>
  pool.resultsBy === 'creator'
    ? [pool.creatorId, ...pool.staff.flatMap(({ userId, graded }) => (graded ? userId : []))]
    : [];

export const isCommissioner = (userId: string, pool: Omit<RunBy, 'resultsBy'>) =>
  userId === pool.creatorId ||
  pool.staff.some((member) => member.userId === userId && member.standing === 'active');

const ROLES = {
  creator: ({ id }, pool) => id === pool.creatorId,
  commissioner: ({ id }, pool) => isCommissioner(id, pool),
  nominee: ({ id }, pool) => staffWho(pool, 'invited').some(({ userId }) => userId === id),
  grader: ({ id }, pool) => pool.resultsBy === 'creator' && isCommissioner(id, pool),
  admin: ({ isAdmin = false }) => isAdmin,
} satisfies Record<string, (person: NonNullable<Person>, pool: RunBy) => boolean>;

interface Rule {
  roles: (keyof typeof ROLES)[];
  refusal: string;
}

const only = (roles: Rule['roles'], refusal = 'Only an administrator can do this'): Rule => ({
  roles,
  refusal,
});

/** Each command still checks that the pool's state allows it, and anything that needs a seat. */
const RULES = {
  fund: only(['creator'], 'Only its creator funds a pool'),
  delete: only(['creator'], 'Only the pool creator can delete this pool'),
  name_staff: only(['creator'], 'Only the pool creator can name co-commissioners'),
  join_staff: only(['nominee'], 'You have not been asked to help run this pool'),
  run_again: only(['commissioner'], 'Only its creator can run a pool again'),
  cancel: only(
    ['creator', 'admin'],
    'Only the pool creator or an administrator can cancel this pool',
  ),
  edit_terms: only(['commissioner'], 'Only the pool creator can edit this pool'),
  invite: only(['commissioner'], 'Only the pool creator can invite people'),
  announce: only(['commissioner'], 'Only the pool creator can make an announcement'),
  nudge: only(['commissioner'], 'Only the pool creator can nudge its players'),
  edit_games: only(['commissioner', 'admin'], 'Only the pool creator can edit this pool'),
  watch_without_seat: only(['commissioner', 'admin'], "Only this pool's members can see this"),
  see_progress: only(['commissioner', 'admin'], 'Only the pool creator can see who has picked'),
  remove_entrants: only(
    ['commissioner', 'admin'],
    'Only the pool creator can remove a participant',
  ),
  moderate_chat: only(['commissioner', 'admin'], 'Only the pool creator can mute and unmute'),
  enter_results: only(['grader', 'admin'], "Only an administrator can enter this pool's results"),
  /** A commissioner enters results on a page of the pool's, and an administrator on their own. */
  grade_own_pool: only(['grader']),
  /** This lifts the limits that keep a commissioner's edits, results and cancelling fair. */
  overrule: only(['admin']),
  /** Someone who has a seat in the pool cannot use this. */
  see_unlocked_picks: only(['admin']),
};

export type PoolAction = keyof typeof RULES;

export const may = (person: Person, action: PoolAction, pool: RunBy) =>
  person !== null && RULES[action].roles.some((role) => ROLES[role](person, pool));

export const refusalOf = (action: PoolAction) => forbidden(RULES[action].refusal);

export function requireRight(person: Person, action: PoolAction, pool: RunBy) {
  if (!may(person, action, pool)) throw refusalOf(action);
}

const ACTIONS = Object.keys(RULES) as PoolAction[];

/** The server keeps each listener's rights, and nearly all have none, so they share this list. */
const NO_RIGHTS: PoolAction[] = [];

/** The browser is sent this list, so that it offers only what the server would allow. */
export function rightsOf(person: Person, pool: RunBy) {
  const rights = ACTIONS.filter((action) => may(person, action, pool));
  return rights.length > 0 ? rights : NO_RIGHTS;
}
