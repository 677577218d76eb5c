import { PageHeader } from '#web/ui/Page.tsx';
import { clsx } from 'clsx';
import { useLoad } from '#web/live/use-load.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { useSite } from '#web/live/site.ts';
import { api } from '#web/live/api.ts';

export function TermsPage() {
  const load = useLoad('terms', useSite(), () => api('GET /api/site/terms'));
  return (
    <div className="mx-auto max-w-2xl space-y-5">
      <PageHeader title="Terms" />
      {load.data ? (
        <p className={clsx(CARD, 'whitespace-pre-line')}>
          {load.data.terms ?? 'The operator has published no terms.'}
        </p>
      ) : (
        <Awaiting load={load}>Loading the terms...</Awaiting>
      )}
    </div>
  );
}
