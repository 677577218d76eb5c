import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which needs a login. `refuse` gives its code for the next mails. */
export async function startSmtp() {
  const smtp = { mails: [], refuse: {} };
  const verdict = (stage) =>
    smtp.refuse[stage] &&
    Object.assign(new Error(smtp.refuse.words ?? 'Not now'), { responseCode: smtp.refuse[stage] });
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong login')),
    onMailFrom: (_address, _session, done) => done(verdict('sender')),
    onRcptTo: (_address, _session, done) => done(verdict('recipient')),
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((mail) => {
        smtp.mails.push({ ...mail, recipients });
        done();
      }, done);
    },
  });
  await once(server.on('error', () => undefined).listen(0, '127.0.0.1'), 'listening');
  const SMTP_URL = `smtp://pools:p%40ss@127.0.0.1:${server.server.address().port}`;
  return Object.assign(smtp, {
    settings: { SMTP_URL, MAIL_FROM: 'pools@example.test' },
    stop: () => server.close(),
  });
}
