import { createFileRoute } from '@tanstack/react-router';
import { PoolPage } from '#web/features/pools/PoolPage.tsx';

export const Route = createFileRoute('/pools/$id')({ component: Pool });

function Pool() {
  return <PoolPage id={Route.useParams().id} />;
}
