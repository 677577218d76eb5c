import { ShieldCheck, Trophy, Zap } from 'lucide-react';

const FEATURES = [
  { icon: Zap, title: 'Instant Payments', text: 'Pay over Lightning and play at once.' },
  { icon: ShieldCheck, title: 'Secure & Fair', text: 'Transparent scoring, automated payouts.' },
  { icon: Trophy, title: 'Stack & Win', text: 'No rake. The whole prize pool goes to players.' },
];

export const Features = () => (
  <ul className="grid gap-3 md:grid-cols-3 md:py-2">
    {FEATURES.map(({ icon: Icon, title, text }) => (
      <li key={title} className="flex items-center gap-3">
        <span className="rounded-xl bg-orange-wash p-2.5 text-orange">
          <Icon />
        </span>
        <div className="text-sm">
          <h2 className="font-bold">{title}</h2>
          <p className="text-muted">{text}</p>
        </div>
      </li>
    ))}
  </ul>
);
