import { z } from 'zod';
import { MAX_GUESS } from '../pools/guess.ts';
import { blankable, isoTime, label, ownId, wholeNumber } from './fields.ts';

export const MAX_PICKS = 5000;

export const tiebreakerNumber = wholeNumber(0, MAX_GUESS);

export const saveOptions = z.object({
  userId: ownId,
  ifVersion: z.int().min(0).optional().describe('Save only if my sheet still has this `version`'),
  weekTiebreakers: z
    .record(label(50), tiebreakerNumber)
    .refine((guesses) => Object.keys(guesses).length <= MAX_PICKS, 'There are too many guesses')
    .optional()
    .describe('By week, my guess at the total points of its last game'),
});

/** Every mechanic's sheet shares this shape, and gives its own kind of pick. */
export const sheetInput = <Pick extends z.ZodType>(pick: Pick) =>
  saveOptions.extend({
    picks: z.array(pick).max(MAX_PICKS).default([]),
    tiebreakerPick: blankable(tiebreakerNumber),
  });

/** Every mechanic's stored picks share these fields. */
export const pickBase = z.object({
  id: z.string(),
  participantId: z.string(),
  slot: z.string().describe('The game, series or week whose lock this pick shares'),
  week: z.string(),
  slotName: z.string(),
  pick: z.string().describe('The choice, in words'),
  isCorrect: z.boolean().nullable().describe('Null until there is a result to judge it by'),
  pointsAwarded: z.number(),
  automatic: z.literal(true).optional().describe('Present on a pick that auto-pick made'),
  submittedAt: isoTime,
  updatedAt: isoTime,
});

export type PickView = z.output<typeof pickBase>;

export const sheetView = z
  .object({
    poolId: z.string(),
    entryId: z.string(),
    version: z.int(),
    partial: z
      .boolean()
      .describe('If true, `picks` holds only those that one save named, and the rest still stand'),
    picks: z.array(pickBase.loose()),
    tiebreakerPick: z.int().nullable(),
    weekTiebreakers: z.record(z.string(), z.int()).optional().describe('Present once there is one'),
  })
  .meta({ id: 'Sheet' });

export type SheetView<Pick = PickView> = Omit<z.output<typeof sheetView>, 'picks'> & {
  picks: Pick[];
};

const refusedPick = z.object({
  slot: z.string(),
  gameId: z.string().optional(),
  name: z.string(),
  reason: z.string(),
});

export type RefusedPick = z.output<typeof refusedPick>;

export const savedSheet = sheetView.extend({
  saved: z.int().describe('How many of the picks sent now stand as sent'),
  locked: z.array(refusedPick).describe('What could not be changed'),
});

export type SavedSheet = z.output<typeof savedSheet>;

/** Another member sees an entrant's pick in this shape. */
export const sharedPick = pickBase
  .extend({
    userId: z.string(),
    username: z.string(),
    teamName: z.string().nullable(),
    user: z.object({ id: z.string(), username: z.string() }),
    tiebreakerPick: z.int().nullable(),
  })
  .loose();

export type SharedPick = z.output<typeof sharedPick>;
