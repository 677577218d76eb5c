import { expect, it } from 'vitest';
import { requireRight, rightsOf } from './policy.ts';

const pool = { creatorId: 'creator', staff: [], resultsBy: 'administrator' };
const [creator, player, admin] = [{ id: 'creator' }, { id: 'player' }, { id: 'a', isAdmin: true }];

const SHARED = [
  'edit_games',
  'watch_without_seat',
  'see_progress',
  'remove_entrants',
  'moderate_chat',
];

it('gives a visitor and a player no rights over a pool', () => {
  expect([rightsOf(null, pool), rightsOf(player, pool)]).toEqual([[], []]);
  expect(() => requireRight(player, 'delete', pool)).toThrow('Only the pool creator can delete');
});

it('leaves the terms and the money to the creator, and hidden picks to an administrator', () => {
  const own = [
    'fund',
    'delete',
    'name_staff',
    'run_again',
    'cancel',
    'edit_terms',
    'invite',
    'announce',
    'nudge',
  ];
  expect(rightsOf(creator, pool)).toEqual([...own, ...SHARED]);
  const overseeing = ['enter_results', 'overrule', 'see_unlocked_picks'];
  expect(rightsOf(admin, pool)).toEqual(['cancel', ...SHARED, ...overseeing]);
});

it('lets the creator enter results only in a pool whose terms say so, and never overrule', () => {
  const added = rightsOf(creator, { ...pool, resultsBy: 'creator' }).filter(
    (action) => !rightsOf(creator, pool).includes(action),
  );
  expect(added).toEqual(['enter_results', 'grade_own_pool']);
});

it('gives a co-commissioner all but the money and the staff, and only once they accept', () => {
  const helper = { id: 'helper' };
  const staffed = (standing) => ({
    ...pool,
    resultsBy: 'creator',
    staff: [{ userId: 'helper', standing }],
  });
  const withheld = rightsOf(creator, staffed('active')).filter(
    (action) => !rightsOf(helper, staffed('active')).includes(action),
  );
  expect(withheld).toEqual(['fund', 'delete', 'name_staff', 'cancel']);
  expect(rightsOf(helper, staffed('invited'))).toEqual(['join_staff']);
  expect(rightsOf(helper, staffed('former'))).toEqual([]);
});
