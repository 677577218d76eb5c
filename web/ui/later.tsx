import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

/** A part of a page that the first screen can do without, so its script is fetched afterwards. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder?: ReactNode,
) {
  const Part = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense fallback={placeholder}>
      <Part {...props} />
    </Suspense>
  );
}
