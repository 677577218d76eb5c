import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { TestClock } from '#testing/clock.ts';
import { ADMIN_PASSWORD, startSite } from '#testing/site.ts';
import { scratchFolder } from '#testing/stores.ts';

it("plays the API manual's pool by curl, and prints what its comments say", async () => {
  const site = await startSite({ clock: new TestClock(new Date()) });
  onTestFinished(site.stop);
  const manual = await readFile(new URL('../docs/api.md', import.meta.url), 'utf8');
  const script = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('');

  const { stdout } = await promisify(execFile)('bash', ['-eo', 'pipefail', '-c', script], {
    cwd: scratchFolder(),
    env: { PATH: process.env.PATH, SITE: site.url, ADMIN_PASSWORD },
  });

  const promised = [...script.matchAll(/^call .* # (.*)$/gm)].map(([, printed]) => printed);
  expect(promised).toContain('2000');
  expect(
    stdout
      .trim()
      .split('\n')
      .filter((line) => line !== 'true'),
  ).toEqual(promised);
});
