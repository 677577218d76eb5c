import unhomoglyph from 'unhomoglyph';
import { foldName } from '#domain/text.ts';
import { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';

const BEYOND_ASCII = /[^ -~]/gu;

/** Unicode pairs the Cyrillic capital I with the Latin small L, but its small letter with the Latin i. */
function asSmallLetter(letter: string) {
  const small = unhomoglyph(letter.toLowerCase());
  return /^[a-z]$/.test(small) ? small : unhomoglyph(letter);
}

const looksOf = (name: string) =>
  [unhomoglyph, asSmallLetter].map((inLatin) =>
    foldName(name.normalize('NFKC').replace(BEYOND_ASCII, (letter) => inLatin(letter))),
  );

/** Finds a username that differs only by letters of another script that look the same. */
export async function findLookAlike(db: Db, username: string) {
  const looks = looksOf(username);
  const others = await db.rows<{ username: string }>(sql`
    select username from users
    where (username_key = any(${looks}) or octet_length(username) > length(username))
      and username_key <> ${foldName(username)}`);
  return others.find((other) => looksOf(other.username).some((look) => looks.includes(look)))
    ?.username;
}
