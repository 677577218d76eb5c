export default /* sql */ `
alter table pools
  add column prize_weeks jsonb not null default '[]',
  add column finished_weeks jsonb not null default '[]',
  add column staff jsonb not null default '[]',
  add column house_rules text null,
  add column free boolean not null default false,
  add column entries_per_user int not null default 1,
  add column weekly_prize_percent int not null default 0,
  add column weekly_tiebreaker boolean not null default false,
  add column drop_worst_weeks int not null default 0,
  add column auto_pick_weeks int not null default 0,
  add column lives int not null default 1,
  add column week_lock text null,
  add column open_gifts int not null default 0;
create index pools_staffed_index on pools (id) where staff <> '[]';

-- The three named places become a list, which ends with the last one that is paid.
alter table pools rename column prize_distribution to prize_places;
update pools set prize_places = case
  when (prize_places ->> 'third')::int <> 0
    then jsonb_build_array(prize_places -> 'first', prize_places -> 'second', prize_places -> 'third')
  when (prize_places ->> 'second')::int <> 0
    then jsonb_build_array(prize_places -> 'first', prize_places -> 'second')
  else jsonb_build_array(prize_places -> 'first') end;

alter table pool_participants
  drop constraint pool_participants_pool_id_user_id_unique,
  add column giver_id uuid null,
  add column week_guesses jsonb null,
  add column auto_picked_weeks jsonb null,
  add column dropped_score int not null default 0,
  add column spare_lives_lost jsonb null,
  add constraint pool_participants_giver_id_foreign foreign key (giver_id) references users (id);
create index pool_participants_pool_id_user_id_index on pool_participants (pool_id, user_id);

alter table prize_periods add column scores jsonb null;
alter table pool_games
  add column week_locks_at timestamptz null,
  add column is_week_tiebreaker boolean not null default false;
alter table lightning_payments add column quantity int null;

alter table user_picks add column automatic boolean not null default false;
alter table weekly_picks add column automatic boolean not null default false;
alter table football_madness_picks add column automatic boolean not null default false;
alter table mlb_playoff_picks add column automatic boolean not null default false;
alter table lineup_picks add column automatic boolean not null default false;
alter table entry_sheets add column automatic boolean not null default false;

create table pool_gifts (
  id uuid not null default gen_random_uuid(),
  position bigserial,
  pool_id uuid not null,
  giver_id uuid not null,
  code text not null,
  sats bigint not null,
  note text null,
  status text not null,
  claimer_id uuid null,
  created_at timestamptz not null,
  constraint pool_gifts_pkey primary key (id),
  constraint pool_gifts_code_unique unique (code),
  constraint pool_gifts_pool_id_foreign foreign key (pool_id) references pools (id),
  constraint pool_gifts_giver_id_foreign foreign key (giver_id) references users (id),
  constraint pool_gifts_claimer_id_foreign foreign key (claimer_id) references users (id)
);
create index pool_gifts_pool_id_index on pool_gifts (pool_id);

create table week_scores (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  week text not null,
  scores jsonb not null,
  constraint week_scores_pkey primary key (id),
  constraint week_scores_pool_id_week_unique unique (pool_id, week),
  constraint week_scores_pool_id_foreign foreign key (pool_id) references pools (id)
);

create table sent_nudges (
  id bigserial primary key,
  pool_id uuid not null,
  week text not null,
  sent_at timestamptz not null,
  constraint sent_nudges_pool_id_foreign foreign key (pool_id) references pools (id)
);
create index sent_nudges_pool_id_index on sent_nudges (pool_id);
`;
