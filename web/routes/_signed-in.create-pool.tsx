import { createFileRoute } from '@tanstack/react-router';
import { CreatePoolPage } from '#web/features/pool-form/CreatePoolPage.tsx';

export const Route = createFileRoute('/_signed-in/create-pool')({
  validateSearch: ({ again }): { again?: string | undefined } => ({
    again: typeof again === 'string' ? again : undefined,
  }),
  component: Create,
});

function Create() {
  return <CreatePoolPage again={Route.useSearch().again} />;
}
