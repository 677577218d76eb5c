import { createFileRoute } from '@tanstack/react-router';
import { TournamentsPage } from '#web/features/tournaments/TournamentsPage.tsx';

export const Route = createFileRoute('/_signed-in/admin_/tournaments')({
  validateSearch: ({ key }): { key?: string | undefined } => ({
    key: typeof key === 'string' ? key : undefined,
  }),
  component: TournamentsPage,
});
