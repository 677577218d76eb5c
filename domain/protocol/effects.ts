import { z } from 'zod';

const NAMES_PREVIEWED = 10;

export const countAndFirstOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ count: z.int(), first: z.array(item) });

export const countAndFirst = <Item>(items: Item[]) => ({
  count: items.length,
  first: items.slice(0, NAMES_PREVIEWED),
});

const winners = countAndFirstOf(z.object({ username: z.string(), prize: z.int() }));

/** This describes what a change would do to one pool. */
export const poolEffect = z.object({
  id: z.string(),
  name: z.string(),
  hidden: z.boolean().describe('True if this would show me open picks that I may not see'),
  fromOpenPicks: z.boolean().describe('True if it names anyone on picks that can still change'),
  endsPlay: z.boolean(),
  reviewMinutes: z.int().describe('How long its prizes wait once play has ended'),
  disputed: z.boolean().describe('True if a dispute would hold the prizes back'),
  prizePool: z.int(),
  eliminated: countAndFirstOf(z.string()),
  restored: countAndFirstOf(z.string()),
  winners,
  refunds: z.boolean().describe('True if it ends with a refund, as a void game of squares does'),
  bySquares: z.boolean().describe('True if its weeks are the periods of a game'),
  free: z.boolean(),
  seasonPrize: z.int().describe('What the `winners` share'),
  weeks: z
    .array(z.object({ week: z.string(), prize: z.int(), winners }))
    .describe('The weekly prizes that it would pay, or start the review window of'),
  paidWeeks: z.array(z.string()).describe('The weeks that it corrects after their prize was paid'),
});

export type PoolEffect = z.output<typeof poolEffect>;
