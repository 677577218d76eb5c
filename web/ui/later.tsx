import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Button } from './Button.tsx';

const Missing = () => (
  <Button size="small" title="Part of this page did not load" onClick={() => location.reload()}>
    Reload
  </Button>
);

/** Unlike React's `lazy`, this loses only its own part of the page if a script fails to arrive. */
export const lazyPart = <Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) => lazy(() => load().catch((): { default: ComponentType<Props> } => ({ default: Missing })));

/** This is for a part that the first screen can do without. Its script is fetched afterwards. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder?: ReactNode,
) {
  const Part = lazyPart(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense fallback={placeholder}>
      <Part {...props} />
    </Suspense>
  );
}
