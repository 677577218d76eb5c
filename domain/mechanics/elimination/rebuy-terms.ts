import { z } from 'zod';
import type { PoolType } from '../../pool-types/pool-type.ts';
import type { WaitWording } from '../../pools/waits.ts';
import { NFL_WEEKS } from '../../pools/weeks.ts';
import { blankable, wholeNumber } from '../../protocol/fields.ts';

export interface RebuyTerms {
  rebuyEnabled: boolean;
  rebuyDeadlineWeek: number;
}

export const defaultRebuyWeek = (firstWeek: number | null) => Math.max(10, firstWeek ?? 1);

const input = z.object({
  rebuyEnabled: z.boolean().optional(),
  rebuyDeadlineWeek: blankable(wholeNumber(1, NFL_WEEKS)),
});

export const rebuyTerms = {
  fields: input.shape,
  read(sent: z.output<typeof input>, type: PoolType, firstWeek: number | null, old?: RebuyTerms) {
    const wanted = sent.rebuyEnabled ?? old?.rebuyEnabled ?? false;
    const week = sent.rebuyDeadlineWeek ?? old?.rebuyDeadlineWeek ?? defaultRebuyWeek(firstWeek);
    return { rebuyEnabled: wanted && type.mechanic === 'elimination', rebuyDeadlineWeek: week };
  },
  frozen: ({ rebuyEnabled, rebuyDeadlineWeek }: RebuyTerms) => ({
    rebuyEnabled: { name: 'The rebuy', value: rebuyEnabled },
    rebuyDeadlineWeek: { name: 'The rebuy deadline', value: rebuyEnabled && rebuyDeadlineWeek },
  }),
  inWords: ({ rebuyDeadlineWeek }: RebuyTerms) => ({
    rebuyEnabled: 'the rebuy',
    rebuyDeadlineWeek: `the rebuy deadline to Week ${rebuyDeadlineWeek}`,
  }),
};

export const REBUY_WAITS = {
  rebuys: {
    by: 'entrants',
    say: ({ week, prizes }) =>
      `The pool would end with ${week}, but a player who is out can still rebuy. The ${prizes} wait for their choice.`,
    thereafter: 'At the latest, rebuys close',
  },
  wipe_out_rebuys: {
    by: 'entrants',
    say: ({ week, prizes }) =>
      `Nobody survived ${week}. The ${prizes} wait for those who can still rebuy. Unless a rebuy survives a week, all who fell in ${week} share.`,
    thereafter: 'At the latest, rebuys close',
  },
  survival: {
    by: 'entrants',
    say: ({ week, prizes }) =>
      `Nobody survived ${week}. The ${prizes} wait for those who rebought to survive a week. If none does, all who fell in ${week} share.`,
  },
} satisfies Record<string, WaitWording>;
