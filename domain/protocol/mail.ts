import { signedIn } from './accounts.ts';
import { textAnswer } from './fields.ts';
import { MAIL_KINDS } from '#domain/mail.ts';
import type { RouteTable } from './route.ts';
import { z } from 'zod';

const token = z.string().regex(/^[\w-]{1,64}$/, 'That link is not complete');
const unsubscribing = z.object({ token, kind: z.enum(MAIL_KINDS) });

export const mailRoutes = {
  'POST /api/mail/confirmation': {
    summary: 'Send the link that confirms my address again',
    access: 'user',
    response: z.object({}),
  },
  'POST /api/mail/confirm/:token': {
    summary: 'Confirm the address to which this token was sent',
    access: 'anyone',
    params: z.object({ token }),
    response: z.object({ email: z.string() }),
  },
  'PUT /api/mail/kinds/:kind': {
    summary: 'Turn one kind of mail on or off',
    access: 'user',
    params: unsubscribing.pick({ kind: true }),
    body: z.object({ wanted: z.boolean() }),
    response: signedIn,
  },
  'POST /api/mail/unsubscribe/:token/:kind': {
    summary: 'Turn one kind of mail off with no login, as a mail program does (RFC 8058)',
    access: 'anyone',
    params: unsubscribing,
    response: z.object({}),
  },
  'GET /api/mail/unsubscribe/:token/:kind': {
    summary: 'Redirect a person to the page that unsubscribes. It changes nothing',
    access: 'anyone',
    params: unsubscribing,
    contentType: 'text/plain',
    response: textAnswer,
  },
} as const satisfies RouteTable;
