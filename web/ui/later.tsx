import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Button } from './Button.tsx';

const Missing = () => (
  <Button size="small" title="Part of this page did not load" onClick={() => location.reload()}>
    Reload
  </Button>
);

/** React's `lazy`, but a script that fails to arrive costs its own part, and not the whole page. */
export const lazyPart = <Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) => lazy(() => load().catch((): { default: ComponentType<Props> } => ({ default: Missing })));

/** A part of a page that the first screen can do without, so its script is fetched afterwards. */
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
