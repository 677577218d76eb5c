import type { PoolType } from './pool-type.ts';

export const propSheet: PoolType = {
  name: 'Prop Sheet',
  family: 'Prop Pool',
  summary: "Answer the creator's questions before one deadline. A right answer earns its points.",
  mechanic: 'questions',
  gameWeek: 'Questions',
  offersTiebreaker: true,
};
