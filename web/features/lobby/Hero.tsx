import { Link } from '@tanstack/react-router';
import { Plus, ShieldCheck, Trophy, Users, Zap } from 'lucide-react';
import { buttonClass } from '#web/ui/Button.tsx';

const FEATURES = [
  { icon: Zap, title: 'Instant Payments', text: 'Pay over Lightning and be seated in a second.' },
  { icon: ShieldCheck, title: 'Secure & Fair', text: 'Transparent scoring and automated payouts.' },
  { icon: Trophy, title: 'Stack & Win', text: 'No rake. The whole pot goes to the players.' },
];

export function Hero() {
  return (
    <div className="grid gap-6 rounded-3xl border bg-linear-to-br from-orange-wash to-surface to-60% p-5 sm:p-10 lg:grid-cols-[3fr_2fr] lg:items-center">
      <div className="space-y-4">
        <h1 className="text-4xl font-extrabold tracking-tight sm:text-6xl">
          Stack wins. <span className="block text-orange">Stack sats.</span>
        </h1>
        <p className="max-w-md text-muted sm:text-lg">
          Sports pools with live leaderboards, and prizes paid in bitcoin.
        </p>
        <div className="flex gap-3 *:max-sm:flex-1 *:max-sm:px-2">
          <Link to="/create-pool" className={buttonClass({ variant: 'primary' })}>
            <Plus /> Create Pool
          </Link>
          <Link to="/join-pool" className={buttonClass()}>
            <Users /> Join Pool
          </Link>
        </div>
      </div>
      <ul className="grid gap-3 sm:gap-5">
        {FEATURES.map(({ icon: Icon, title, text }) => (
          <li key={title} className="flex items-center gap-3">
            <span className="rounded-xl bg-orange-wash p-2.5 text-orange">
              <Icon />
            </span>
            <div>
              <h2 className="font-bold">{title}</h2>
              <p className="text-sm text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
