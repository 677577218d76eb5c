export default /* sql */ `
create table feed_requests (
  path text not null,
  asked_at timestamptz not null,
  read_at timestamptz,
  failures int not null default 0,
  problem text,
  primary key (path)
);

create table fixtures (
  id uuid not null default gen_random_uuid(),
  league text not null,
  feed_id text,
  season int not null,
  week text,
  postseason boolean not null default false,
  home_team text not null,
  away_team text not null,
  game_time timestamptz not null,
  time_confirmed boolean not null,
  time_source text,
  status text not null default 'scheduled',
  outcome text,
  home_score int,
  away_score int,
  final_at timestamptz,
  result_source text,
  live_score jsonb,
  series_won jsonb,
  box_score jsonb,
  primary key (id)
);
create index fixtures_game_time_index on fixtures (game_time);
alter table fixtures add constraint fixtures_league_feed_id_unique unique (league, feed_id);

create table fixture_news (
  id bigserial primary key,
  pool_id uuid not null,
  fixture_id uuid not null,
  kind text not null,
  kickoff_was timestamptz not null,
  actor_id uuid
);
create index fixture_news_pool_id_index on fixture_news (pool_id);

alter table fixture_news add constraint fixture_news_pool_id_foreign
  foreign key (pool_id) references pools (id);
alter table fixture_news add constraint fixture_news_fixture_id_foreign
  foreign key (fixture_id) references fixtures (id);
alter table fixture_news add constraint fixture_news_actor_id_foreign
  foreign key (actor_id) references users (id);

alter table pools add column live boolean not null default false;

alter table pool_games add column fixture_id uuid;
alter table pool_games add constraint pool_games_fixture_id_foreign
  foreign key (fixture_id) references fixtures (id);
create index pool_games_fixture_id_index on pool_games (fixture_id);
`;
