import { createFileRoute } from '@tanstack/react-router';
import { CreatorResultsPage } from '#web/features/results/CreatorResultsPage.tsx';

export const Route = createFileRoute('/_signed-in/pools/$id_/results')({
  validateSearch: ({ week }): { week?: string } => ({
    week: typeof week === 'string' ? week : undefined,
  }),
  component: Results,
});

function Results() {
  return <CreatorResultsPage id={Route.useParams().id} />;
}
