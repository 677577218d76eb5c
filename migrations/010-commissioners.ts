export default /* sql */ `
create table pool_guests (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  user_id uuid not null,
  barred boolean not null default false,
  primary key (id)
);
alter table pool_guests add constraint pool_guests_pool_id_user_id_unique unique (pool_id, user_id);

create table pool_disputes (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  user_id uuid not null,
  log_id bigint not null,
  reason text not null,
  created_at timestamptz not null,
  upheld boolean,
  primary key (id)
);
create index pool_disputes_pool_id_index on pool_disputes (pool_id);
alter table pool_disputes add constraint pool_disputes_log_id_user_id_unique unique (log_id, user_id);

alter table pool_guests add constraint pool_guests_pool_id_foreign
  foreign key (pool_id) references pools (id);
alter table pool_guests add constraint pool_guests_user_id_foreign
  foreign key (user_id) references users (id);

alter table pool_disputes add constraint pool_disputes_pool_id_foreign
  foreign key (pool_id) references pools (id);
alter table pool_disputes add constraint pool_disputes_user_id_foreign
  foreign key (user_id) references users (id);
alter table pool_disputes add constraint pool_disputes_log_id_foreign
  foreign key (log_id) references pool_log (id);

alter table pools
  add column invite_code text,
  add column results_by text not null default 'administrator',
  add column copy_of uuid,
  add column season_id uuid,
  add column rulings jsonb not null default '{}',
  add column disputed boolean not null default false;
alter table pools add constraint pools_invite_code_unique unique (invite_code);
create index pools_season_id_index on pools (season_id);

alter table survivor_weeks add column split_votes jsonb not null default '[]';

alter table pool_log add column subject text;
`;
