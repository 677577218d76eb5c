import { clsx } from 'clsx';
import { Button } from '#web/ui/Button.tsx';
import { showFault } from './PoolForm.tsx';
import { usePoolForm } from './values.ts';

/** The bar stays in reach, since most edits change one field of a long form. */
export function UpdateBar() {
  const { isSubmitting, isDirty, errors } = usePoolForm().formState;
  const invalid = Object.keys(errors).length > 0;
  return (
    <div className="sticky bottom-(--bottom-bar) z-10 flex items-center justify-between gap-3 rounded-t-2xl border border-b-0 bg-surface p-3 shadow-lg">
      {invalid ? (
        <Button variant="danger" size="small" onClick={showFault}>
          Show What Is Wrong
        </Button>
      ) : (
        <output
          className={clsx('pl-1 text-sm font-semibold', isDirty ? 'text-yellow' : 'text-muted')}
        >
          {isDirty ? 'Changes not saved' : 'No changes yet'}
        </output>
      )}
      <Button
        type="submit"
        variant="primary"
        className="shrink-0"
        disabled={invalid}
        busy={isSubmitting && 'Updating Pool...'}
      >
        Update Pool
      </Button>
    </div>
  );
}
