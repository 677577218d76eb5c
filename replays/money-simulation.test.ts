import { expect, it } from 'vitest';
import { simulate, STEP_NAMES } from './simulation/run.ts';

// The seed is chosen so that every case comes up.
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

it(
  `accounts for every sat through ${steps} random steps from seed ${seed}`,
  { timeout: 90_000 + steps * 300 },
  async () => {
    expect([seed, steps].every(Number.isInteger), 'whole numbers for seed and steps').toBe(true);
    const seen = await simulate({ seed, steps });

    if (process.env.SIMULATION_STEPS) console.info(Object.fromEntries(seen));
    const meetsEveryCase =
      steps >= (seed === SHORT_RUN.seed ? SHORT_RUN.steps : ENOUGH_FOR_ANY_SEED);
    const missed = meetsEveryCase ? CASES.filter((name) => !seen.has(name)) : [];
    expect(missed, `cases that seed ${seed} never met`).toEqual([]);
  },
);
