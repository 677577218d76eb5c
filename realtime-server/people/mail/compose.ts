import { showTimes } from '#domain/time/timed-text.ts';
import { User } from '../accounts/entities.ts';
import { formatTimeIn } from '#domain/time/display.ts';
import { PendingMail } from './queue.ts';
import { MAIL_KIND_NAMES } from '#domain/mail.ts';

export type Addressed = PendingMail & Pick<User, 'timeZone' | 'mailSecret'>;

/**
 * Mail is plain text only, so nothing that a user typed can become markup. Nodemailer encodes the
 * subject, and no name that a user chose is in any other header.
 */
export function composeMail(mail: Addressed, site: { name: string; url: string; from: string }) {
  const { id, address, kind, subject, message, path, timeZone, mailSecret } = mail;
  const body = showTimes(message, timeZone ? formatTimeIn(timeZone) : undefined);
  const leave = `/mail/unsubscribe/${mailSecret}/${kind}`;
  const footer = kind === 'address' ? '' : `\nStop ${MAIL_KIND_NAMES[kind]}: ${site.url}${leave}`;
  return {
    from: site.from.includes('<') ? site.from : { name: site.name, address: site.from },
    to: { name: '', address },
    subject,
    text: `${body}\n\n${site.url}${path}\n\n-- \n${site.name}${footer}\n`,
    // A retry keeps its id, so that a mailbox can drop the copy if the first try arrived after all.
    messageId: `<${id}@${new URL(site.url).hostname}>`,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(kind !== 'address' && {
        'List-Unsubscribe': `<${site.url}/api${leave}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}
