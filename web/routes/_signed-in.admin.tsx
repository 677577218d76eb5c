import { createFileRoute } from '@tanstack/react-router';
import { AdminPage } from '#web/features/admin/AdminPage.tsx';

export const Route = createFileRoute('/_signed-in/admin')({
  validateSearch: ({ pool, week }): Partial<Record<'pool' | 'week', string>> => ({
    pool: typeof pool === 'string' ? pool : undefined,
    week: typeof week === 'string' ? week : undefined,
  }),
  component: Admin,
});

function Admin() {
  return <AdminPage poolId={Route.useSearch().pool} />;
}
