import { Notice } from '#web/ui/Notice.tsx';
import { inviteCodeIn, REGISTRATION_CLOSED } from '#domain/site-rules.ts';
import { useSite } from '#web/live/site.ts';

/** A newcomer arrives by an invite's own page, or is sent to the login from it. */
export function inviteAtHand() {
  const { pathname, search } = location;
  return (
    inviteCodeIn(pathname + search) ?? inviteCodeIn(new URLSearchParams(search).get('next') ?? '')
  );
}

/** Says what someone agrees to by making an account, or why they cannot. */
export function NewAccountRules() {
  const site = useSite();
  if (!site) return null;
  const { registration, ageNotice, hasTerms, contact } = site;
  const ask = contact && (
    <>
      {' '}
      Contact: <bdi>{contact}</bdi>
    </>
  );
  if (registration === 'closed')
    return (
      <Notice tone="yellow">
        {REGISTRATION_CLOSED}.{ask}
      </Notice>
    );
  return (
    <>
      {registration === 'invite' && !inviteAtHand() && (
        <Notice>New accounts are by invite.{ask}</Notice>
      )}
      {ageNotice && <Notice tone="yellow">{ageNotice}</Notice>}
      {hasTerms && (
        <p className="text-sm text-muted">
          By creating an account, you agree to{' '}
          <a href="/terms" target="_blank" className="text-orange underline">
            the terms
          </a>
          .
        </p>
      )}
    </>
  );
}
