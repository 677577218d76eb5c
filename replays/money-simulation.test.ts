import { expect, it } from 'vitest';
import { simulate, STEP_NAMES } from './simulation/run.ts';

const SHORT_RUN = { seed: 1, steps: 300 };
const ENOUGH_FOR_ANY_SEED = 4000;

const seed = Number(process.env.SIMULATION_SEED || SHORT_RUN.seed);
const steps = Number(process.env.SIMULATION_STEPS || SHORT_RUN.steps);

const CASES = [
  ...STEP_NAMES,
  'deposit by invoice',
  ...[
    'pool_funding',
    'entry_fee',
    'rebuy',
    'gift',
    'three entries',
    'rebuy for a later entry',
  ].flatMap((type) => [`${type} by invoice`, `${type} from the balance`]),
  'purchase beyond the balance',
  'overpayment',
  'lost wake-up',
  'repeated wake-up',
  'paid too late',
  'paid twice over',
  'invoice refused while the node is down',
  'entries refunded',
  'needless rebuy refunded',
  'result changed under review',
  "Pick 'Em paid after review",
  'Survivor paid after review',
  'first place shared',
  'sponsored prize won',
  'payment succeeds',
  'payment fails',
  'payment throws before sending',
  'payment throws after sending',
  'payment sent again',
  'payment never sent, and refunded',
  'hanging payment paid',
  'hanging payment failed',
  'route dearer than the fee cap',
  'withdrawal refused with 402',
  'invoice partly spent',
  'more entries than can be had',
  'sheet of a later entry',
  'weekly prize paid',
  'weekly prize shared',
  'week won on the tiebreaker',
  'more than three places paid',
  'places scaled',
  'dropped weeks changed a prize',
  "Pick 'Em auto-pick",
  'Survivor auto-pick',
  'auto-pick passed over a used team',
  'auto-picks used up',
  'prize won on a spare life',
  'rebuy after several lives',
  'correction after a paid week',
  "correction during a week's review",
  'week taken out of review',
  'nobody scored in a week',
  'unwon week paid after a correction',
  'cancelled after a paid week',
  "late joiner raised a later week's prize",
  'gift claimed',
  'gift taken back',
  'gift returned when joining closed',
  'gift returned when the pool ended',
  'giver refunded on leaving',
  'giver refunded on cancelling',
  'free pool played out',
];

/** The embedded database takes one server at a time. */
const NEEDS_POSTGRES = ['twoServersPayOneWeek'];

const missedIn = ({ seen, onPostgres }) =>
  CASES.filter((name) => !seen.has(name) && (onPostgres || !NEEDS_POSTGRES.includes(name)));
const wantsMore = (world) => world.steps < ENOUGH_FOR_ANY_SEED && missedIn(world).length > 0;

it(
  `accounts for every sat through at least ${steps} random steps from seed ${seed}`,
  { timeout: Math.max(steps, ENOUGH_FOR_ANY_SEED) * 500 },
  async () => {
    expect([seed, steps].every(Number.isInteger), 'whole numbers for seed and steps').toBe(true);
    const world = await simulate({ seed, steps, wantsMore });

    if (process.env.SIMULATION_STEPS) console.info(world.steps, Object.fromEntries(world.seen));
    expect(missedIn(world), `cases that seed ${seed} never met`).toEqual([]);
  },
);
