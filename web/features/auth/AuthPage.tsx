import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { useSite, useSiteName } from '#web/live/site.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { usePageTitle } from '#web/ui/Page.tsx';
import { later } from '#web/ui/later.tsx';
import { SignInTabs } from './SignInTabs.tsx';

const FrontDoor = later(async () => (await import('../lobby/FrontDoor.tsx')).FrontDoor);

const LiveLine = later(async () => (await import('../lobby/FrontDoor.tsx')).LiveLine);

const STEPS = [
  ['Join a pool', "Pick 'Em, Survivor, brackets or squares, for sats or for fun."],
  ['Make your picks', 'Then watch the leaderboard move with every score.'],
  ['Get paid', 'Prizes arrive in bitcoin, over Lightning. There is no rake.'],
];

const Steps = () => (
  <ol aria-label="How it works" className="space-y-2.5">
    {STEPS.map(([title, text], at) => (
      <li key={title} className="flex gap-3 text-sm">
        <span className="grid size-7 shrink-0 place-items-center rounded-full bg-orange-wash font-bold text-orange">
          {at + 1}
        </span>
        <p className="text-muted">
          <b className="text-ink lg:block lg:text-base">{title}.</b> {text}
        </p>
      </li>
    ))}
  </ol>
);

export function AuthPage({ next = '/' }: { next?: string | undefined }) {
  const router = useRouter();
  const signedIn = useCurrentUser() !== null;
  const demo = useSite()?.demo;
  const name = useSiteName();
  usePageTitle('Login');
  useEffect(() => {
    if (signedIn) router.history.replace(next);
  }, [signedIn, next, router]);

  return (
    <>
      <div className="mx-auto grid max-w-md items-start gap-x-16 gap-y-5 lg:max-w-none lg:grid-cols-[1fr_26rem] lg:py-4">
        <div className="space-y-3 lg:space-y-5">
          <div className="flex items-center gap-3">
            <img src="/icon.svg" alt="" className="size-11" />
            <div>
              <h1 className="text-2xl leading-none font-extrabold tracking-tight">{name}</h1>
              <p className="text-sm text-muted">Stack wins. Stack sats.</p>
            </div>
          </div>
          <p className="text-xl font-extrabold tracking-tight lg:text-4xl">
            Sports pools with friends, <span className="text-orange">paid out in seconds.</span>
          </p>
          <Steps />
          {demo && (
            <div className="h-15 lg:hidden">
              <LiveLine />
            </div>
          )}
        </div>
        <div className="space-y-4">
          {next === '/settings' && <Notice>Please log in to access settings.</Notice>}
          <SignInTabs
            first={new URLSearchParams(location.search).has('invite') ? 'Register' : 'Login'}
          />
        </div>
      </div>
      {next === '/' && <FrontDoor />}
    </>
  );
}
