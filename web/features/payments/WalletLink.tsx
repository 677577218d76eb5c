import { ExternalLink } from 'lucide-react';
import { buttonClass, type ButtonLook } from '#web/ui/Button.tsx';

/** Hands an invoice or an LNURL to a wallet on this device, which cannot scan its own screen. */
export function WalletLink({ to, ...look }: { to: string } & ButtonLook) {
  return (
    <a href={`lightning:${to}`} className={buttonClass({ ...look, className: 'w-full' })}>
      <ExternalLink /> Open in Wallet
    </a>
  );
}
