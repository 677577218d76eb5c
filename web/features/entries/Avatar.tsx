import { clsx } from 'clsx';

const GOLDEN_ANGLE = 137.5;

/** The colour comes from the name alone, so a player has the same one on every page. */
export function Avatar({ username, className }: { username: string; className?: string }) {
  const letters = Array.from(username);
  const seed = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const hue = (seed * GOLDEN_ANGLE) % 360;
  return (
    <span
      aria-hidden
      data-initial={letters[0]}
      style={{ background: `oklch(0.82 0.11 ${hue})` }}
      className={clsx(
        'grid size-7 shrink-0 place-items-center rounded-full text-xs font-bold text-black uppercase',
        'before:content-[attr(data-initial)]',
        className,
      )}
    />
  );
}
