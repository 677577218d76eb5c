import { createFileRoute } from '@tanstack/react-router';
import { RulesPage } from '#web/features/pools/RulesPage.tsx';

export const Route = createFileRoute('/pools/$id_/rules')({ component: Rules });

function Rules() {
  return <RulesPage id={Route.useParams().id} />;
}
