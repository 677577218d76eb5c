import { createFileRoute } from '@tanstack/react-router';
import { WalletPage } from '#web/features/wallet/WalletPage.tsx';

export const Route = createFileRoute('/_signed-in/wallet')({ component: WalletPage });
