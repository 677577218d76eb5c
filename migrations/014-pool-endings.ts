export default /* sql */ `
alter table pools
  add column review_minutes int not null default 0,
  add column play_waits jsonb not null default '[]',
  add column waits_told jsonb not null default '{}';

-- The sweep then works out what each unfinished pool waits for, and skips its empty weeks.
update pools set due_at = 'epoch' where status not in ('completed', 'cancelled');

alter table survivor_weeks
  add column skipped boolean not null default false,
  add column hold jsonb,
  add column nobody_in boolean not null default false;

alter table pool_participants
  add column wipe_out_week int,
  add column refunded_rebuy_week int,
  add column rebuy_held_until timestamptz;

alter table notifications add column until timestamptz;
alter table broadcasts add column until timestamptz;

create table pool_onlookers (
  id uuid primary key default gen_random_uuid(),
  pool_id uuid not null constraint pool_onlookers_pool_id_foreign references pools,
  user_id uuid not null constraint pool_onlookers_user_id_foreign references users,
  constraint pool_onlookers_pool_id_user_id_unique unique (pool_id, user_id)
);
`;
