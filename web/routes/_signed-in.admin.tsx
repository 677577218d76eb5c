import { createFileRoute } from '@tanstack/react-router';
import { AdminPage } from '#web/features/admin/AdminPage.tsx';

export const Route = createFileRoute('/_signed-in/admin')({
  validateSearch: ({ pool }): { pool?: string | undefined } => ({
    pool: typeof pool === 'string' ? pool : undefined,
  }),
  component: Admin,
});

function Admin() {
  return <AdminPage poolId={Route.useSearch().pool} />;
}
