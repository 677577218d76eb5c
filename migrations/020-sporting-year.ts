export default /* sql */ `
alter table pools
  add column period_percents jsonb not null default '[]',
  add column rounds jsonb not null default '[]',
  add column tournament text null,
  add column seeding jsonb null;

alter table fixtures
  add column title text null,
  add column neutral_site boolean not null default false,
  add column home_first boolean not null default false,
  add column period_scores jsonb null,
  add column period_source text null;
alter table pool_games
  add column title text null,
  add column neutral_site boolean not null default false,
  add column home_first boolean not null default false;

-- Only the soccer competitions have a dot in their names.
update fixtures set home_first = true where league like '%.%';
update pool_games set home_first = true
where pool_id in (select id from pools where pool_type = 'soccer-pickem')
  or fixture_id in (select id from fixtures where home_first);

create table tournaments (
  key text not null,
  version int not null,
  teams jsonb not null,
  pick_deadline timestamptz not null,
  results jsonb not null,
  tiebreaker_answer int null,
  constraint tournaments_pkey primary key (key)
);
alter table fixture_news alter column fixture_id drop not null;

create table squares_grids (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  secret text not null,
  digits jsonb null,
  period_scores jsonb not null,
  paid jsonb not null,
  constraint squares_grids_pkey primary key (id),
  constraint squares_grids_pool_id_unique unique (pool_id),
  constraint squares_grids_pool_id_foreign foreign key (pool_id) references pools (id)
);
alter table lightning_payments add column squares jsonb null;
alter table pool_participants add column square int null;
create unique index pool_participants_square_index on pool_participants (pool_id, square)
  where square is not null;
`;
