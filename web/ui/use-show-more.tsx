import { useState } from 'react';
import { Button } from './Button.tsx';

const STEP = 100;

export function useShowMore<Item>(items: readonly Item[], atFirst: number) {
  const [count, setCount] = useState(atFirst);
  const more = items.length > count && (
    <Button size="small" onClick={() => setCount(count + STEP)}>
      Show {Math.min(STEP, items.length - count)} More
    </Button>
  );
  return { shown: items.slice(0, count), more };
}
