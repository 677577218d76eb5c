import { ExternalLink } from 'lucide-react';
import { buttonClass } from '#web/ui/Button.tsx';

/** Hands an invoice or an LNURL to a wallet on this device, which cannot scan its own screen. */
export function WalletLink({ to }: { to: string }) {
  return (
    <a href={`lightning:${to}`} className={buttonClass({ className: 'w-full' })}>
      <ExternalLink /> Open in Wallet
    </a>
  );
}
