import { TriangleAlert } from 'lucide-react';
import { Button } from '#web/ui/Button.tsx';
import { Empty } from '#web/ui/states.tsx';

/** This also shows when a page's script cannot be fetched, as when offline or after an upgrade. */
export function Crash() {
  const reload = (
    <Button variant="primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <Empty icon={TriangleAlert} as="h1" title="This page could not be shown" action={reload}>
      Your saved picks and your balance are safe. Check your connection and reload.
    </Empty>
  );
}
