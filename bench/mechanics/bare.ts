// The baselines change a copy of the entries, so that they never disturb the site's own.

export async function copyEntries({ rows }, pool) {
  await rows('drop table if exists bare_entries, bare_notices, bare_choices');
  const [{ options }] = await rows(
    `select array_to_string(reloptions, ',') as options from pg_class where relname = 'pool_participants'`,
  );
  await rows(
    `create table bare_entries (like pool_participants including all) ${options ? `with (${options})` : ''}`,
  );
  await rows(
    'insert into bare_entries overriding system value select * from pool_participants where pool_id = $1',
    pool.id,
  );
  await rows('create table bare_notices (like notifications including all)');
  await rows('vacuum analyze');
  await rows('checkpoint');
}

/** Adds the `points` that a query gives for each `participant_id`. */
export const addPoints = (earned) => `
  update bare_entries e set current_score = current_score + points
  from (${earned}) earned where e.id = participant_id`;
