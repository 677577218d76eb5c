import type { KeyboardEvent } from 'react';

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest button in an arrow key's direction, as the eye would go. */
export function followArrowKey(event: KeyboardEvent<HTMLElement>) {
  const { key, target, currentTarget, altKey, metaKey, ctrlKey } = event;
  const [x, y] = DIRECTIONS[key] ?? [];
  if (x === undefined || y === undefined || altKey || metaKey || ctrlKey) return;
  if (!(target instanceof HTMLButtonElement)) return;
  const from = target.getBoundingClientRect();
  const [nearest] = [...currentTarget.querySelectorAll<HTMLElement>('button:enabled')]
    .flatMap((button) => {
      const to = button.getBoundingClientRect();
      const across = Math.max(to.left - from.right, from.left - to.right);
      const [right, down] = [to.left - from.left, to.top - from.top];
      // Up and down keep to the column. Left and right take the next column, at the nearest height.
      const ahead = y === 0 ? x * right > 0 && across > -2 : y * down > 2 && across < -2;
      const distance =
        y === 0 ? 10 * Math.abs(right) + Math.abs(down) : Math.abs(down) + Math.abs(right) / 100;
      return ahead ? { button, distance } : [];
    })
    .toSorted((a, b) => a.distance - b.distance);
  nearest?.button.focus();
  event.preventDefault();
}
