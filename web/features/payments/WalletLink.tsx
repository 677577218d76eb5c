import { ExternalLink } from 'lucide-react';
import { buttonClass } from '#web/ui/Button.tsx';

/** A wallet on this device cannot scan its own screen, so it is handed the code by a link. */
export function WalletLink({ to }: { to: string }) {
  return (
    <a href={`lightning:${to}`} className={buttonClass({ className: 'w-full' })}>
      <ExternalLink /> Open in Wallet
    </a>
  );
}
