import { expect, it } from 'vitest';
import { siteForFile } from '#testing/site-for-file.ts';
import { PASSWORD } from '#testing/site.ts';

const site = siteForFile();

const register = async (username) =>
  (
    await site
      .visitor()
      .send('POST', '/api/auth/register/username', { username, password: PASSWORD })
  ).status;

it.each([
  ['a Cyrillic letter', 'padres', 'p\u0430dres', 409],
  ['Cyrillic capitals', 'tim', '\u0422\u0406\u041c', 409],
  ['a Greek letter, taken first', 'c\u03bfach', 'coach', 409],
  ['an accent', 'Andre', 'Andr\u00e9', 200],
  ['plain letters that are alike', 'modern', 'modem', 200],
  ['two names in Cyrillic', '\u0418\u0432\u0430\u043d', '\u0418\u0432\u0430\u043d\u0430', 200],
])('with %s, %s and then %s get %i', async (_what, first, second, status) => {
  expect([await register(first), await register(second)]).toEqual([200, status]);
});
