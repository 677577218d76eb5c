import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Button } from './Button.tsx';

const Missing = () => (
  <Button size="small" title="Part of this page did not load" onClick={() => location.reload()}>
    Reload
  </Button>
);

/** A part of a page that the first screen can do without, so its script is fetched afterwards. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder?: ReactNode,
) {
  const Part = lazy(async () => ({
    default: await load().catch((): ComponentType<Props> => Missing),
  }));
  return (props: Props) => (
    <Suspense fallback={placeholder}>
      <Part {...props} />
    </Suspense>
  );
}
