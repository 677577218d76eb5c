import { expect, it } from 'vitest';
import { simulate, STEP_NAMES } from './simulation/run.ts';

const SHORT_RUN = { seed: 1, steps: 300 };
const ENOUGH_FOR_ANY_SEED = 3000;

const seed = Number(process.env.SIMULATION_SEED || SHORT_RUN.seed);
const steps = Number(process.env.SIMULATION_STEPS || SHORT_RUN.steps);

const CASES = [
  ...STEP_NAMES,
  'deposit by invoice',
  ...['pool_funding', 'entry_fee', 'rebuy'].flatMap((type) => [
    `${type} by invoice`,
    `${type} from the balance`,
  ]),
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
];

const missedIn = (seen) => CASES.filter((name) => !seen.has(name));
const wantsMore = (world) => missedIn(world.seen).length > 0 && world.steps < ENOUGH_FOR_ANY_SEED;

it(
  `accounts for every sat through at least ${steps} random steps from seed ${seed}`,
  { timeout: Math.max(steps, ENOUGH_FOR_ANY_SEED) * 300 },
  async () => {
    expect([seed, steps].every(Number.isInteger), 'whole numbers for seed and steps').toBe(true);
    const seen = await simulate({ seed, steps, wantsMore });

    if (process.env.SIMULATION_STEPS) console.info(Object.fromEntries(seen));
    expect(missedIn(seen), `cases that seed ${seed} never met`).toEqual([]);
  },
);
