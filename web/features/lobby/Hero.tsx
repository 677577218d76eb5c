import { Plus, Users } from 'lucide-react';
import { ButtonLink } from '#web/ui/Button.tsx';

/** Someone who is playing came for their pools, and has these links in the bars already. */
export function Hero({ compact }: { compact: boolean }) {
  if (compact) return <h1 className="sr-only">Home</h1>;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 rounded-3xl border bg-linear-to-br from-orange-wash to-surface to-60% p-4 sm:p-8">
      <div className="space-y-1 sm:space-y-2">
        <h1 className="text-2xl font-extrabold tracking-tight sm:text-5xl">
          Stack wins. <span className="text-orange">Stack sats.</span>
        </h1>
        <p className="text-sm text-muted sm:text-lg">Live sports pools, with prizes in bitcoin.</p>
      </div>
      <div className="flex gap-2 max-sm:w-full *:max-sm:flex-1 *:max-sm:px-2 sm:gap-3">
        <ButtonLink to="/create-pool" variant="primary">
          <Plus /> Create Pool
        </ButtonLink>
        <ButtonLink to="/join-pool">
          <Users /> Join Pool
        </ButtonLink>
      </div>
    </div>
  );
}
