import { countOf } from '#domain/text.ts';
import { saveSheet } from '#web/live/hooks.ts';
import { toast, toastFailure } from '#web/ui/toast.ts';

/** Saves a batch, and says what was saved and what locked first. */
export async function submitSheet(
  poolId: string,
  body: Record<string, unknown>,
  noun: [one: string, many: string],
  success?: [title: string, description: string],
) {
  const { saved, locked } = await saveSheet(poolId, body);
  const done = saved > 0 ? `Saved for ${countOf(saved, ...noun)}.` : 'Your tiebreaker is saved.';
  if (locked.length === 0) toast(...(success ?? ['Picks Submitted!', done]));
  else
    toastFailure(
      'Some picks were too late',
      `${done} Locked: ${locked.map(({ name }) => name).join(', ')}.`,
    );
}
