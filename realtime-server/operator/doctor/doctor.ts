import type { SettingsWithBackend } from '#server/money/lightning/registry.ts';
import { reasonOf } from '#server/platform/errors.ts';
import { checkLightning } from './node.ts';
import { openTransport } from '#server/people/mail/transport.ts';
import { checkPublicAddress } from './address.ts';
import { countOf } from '#domain/text.ts';
import { type Books, checkDatabase } from './database.ts';

import { fault, type Finding, ok } from './finding.ts';
import type { Settings } from '#server/platform/settings.ts';

async function checkMail({ mail }: Settings) {
  if (!mail) return [ok('Mail is off. SMTP_URL and MAIL_FROM turn it on.')];
  const transport = await openTransport(mail.url);
  try {
    await transport.verify();
    return [ok('The mail server accepts the connection.')];
  } catch (error) {
    return [
      fault(
        `The mail server cannot be used (${reasonOf(error)}). Check the host, port and login in SMTP_URL. Port 465 takes smtps://, and port 587 smtp://.`,
      ),
    ];
  } finally {
    transport.close();
  }
}

/** Prints each finding as it is made, and returns whether the set-up is fit. */
export async function runDoctor(settings: SettingsWithBackend, print: (line: string) => void) {
  let books: Books | undefined;
  const checks: Record<string, () => Promise<Finding[]>> = {
    async Database() {
      const checked = await checkDatabase(settings);
      books = checked.books;
      return checked.findings;
    },
    'Lightning node': () => checkLightning(settings, books),
    'Public address': () => checkPublicAddress(settings),
    Mail: () => checkMail(settings),
  };
  let faults = 0;
  for (const [name, check] of Object.entries(checks)) {
    print(name);
    for (const { verdict, message } of await check().catch((error: unknown) => [
      fault(reasonOf(error)),
    ])) {
      print(`  ${verdict.padEnd(8)}${message}`);
      if (verdict === 'fault') faults += 1;
    }
  }
  print(faults === 0 ? 'No faults were found.' : `${countOf(faults, 'fault')} must be mended.`);
  return faults === 0;
}
