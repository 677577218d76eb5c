import { SearchX } from 'lucide-react';
import { usePageTitle } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';
import { HomeLink } from '../shell/NotFound.tsx';

export function PoolNotFound() {
  usePageTitle('Pool Not Found');
  return (
    <Empty icon={SearchX} as="h1" title="Pool Not Found" action={<HomeLink />}>
      This pool does not exist, or you do not have access to it.
    </Empty>
  );
}
