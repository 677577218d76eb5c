import { Link } from '@tanstack/react-router';
import { Compass } from 'lucide-react';
import { buttonClass } from '#web/ui/Button.tsx';
import { usePageTitle } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';

export const HomeLink = () => (
  <Link to="/" className={buttonClass({ variant: 'primary' })}>
    Back to Home
  </Link>
);

export function NotFound() {
  usePageTitle('Page Not Found');
  return (
    <Empty icon={Compass} as="h1" title="404 Page Not Found" action={<HomeLink />}>
      Did you forget to add the page to the router?
    </Empty>
  );
}
