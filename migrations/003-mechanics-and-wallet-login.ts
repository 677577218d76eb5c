export default /* sql */ `
create table lightning_auth_requests (
  id uuid not null default gen_random_uuid(),
  k1 text not null,
  browser_token text not null,
  public_key text,
  signature text,
  status text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  primary key (id),
  constraint lightning_auth_requests_k1_unique unique (k1)
);
create index lightning_auth_requests_expires_at_index on lightning_auth_requests (expires_at);

create table survivor_weeks (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  week int not null,
  locked_at timestamptz,
  results jsonb not null,
  complete boolean not null default false,
  ends_play boolean not null default false,
  primary key (id),
  constraint survivor_weeks_pool_id_week_unique unique (pool_id, week),
  constraint survivor_weeks_pool_id_foreign foreign key (pool_id) references pools (id)
);

create table mlb_playoff_series (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  series_id text not null,
  round text not null,
  team1 text not null,
  team2 text not null,
  series_format text not null,
  points_for_winner int not null,
  points_for_games int not null,
  pick_deadline timestamptz not null,
  locks_at timestamptz not null,
  winner_team text,
  actual_games int,
  created_at timestamptz not null,
  primary key (id),
  constraint mlb_playoff_series_pool_id_series_id_unique unique (pool_id, series_id),
  constraint mlb_playoff_series_pool_id_foreign foreign key (pool_id) references pools (id)
);

create table mlb_playoff_picks (
  id uuid not null default gen_random_uuid(),
  participant_id uuid not null,
  submitted_at timestamptz not null,
  updated_at timestamptz not null,
  series_id uuid not null,
  predicted_winner text not null,
  predicted_games int not null,
  primary key (id),
  constraint mlb_playoff_picks_participant_id_series_id_unique
    unique (participant_id, series_id),
  constraint mlb_playoff_picks_participant_id_foreign
    foreign key (participant_id) references pool_participants (id) on delete cascade,
  constraint mlb_playoff_picks_series_id_foreign
    foreign key (series_id) references mlb_playoff_series (id) on delete cascade
);
create index mlb_playoff_picks_series_id_index on mlb_playoff_picks (series_id);

create table football_madness_picks (
  id uuid not null default gen_random_uuid(),
  participant_id uuid not null,
  submitted_at timestamptz not null,
  updated_at timestamptz not null,
  game_id uuid not null,
  predicted_home_score int not null,
  predicted_away_score int not null,
  primary key (id),
  constraint football_madness_picks_participant_id_game_id_unique
    unique (participant_id, game_id),
  constraint football_madness_picks_participant_id_foreign
    foreign key (participant_id) references pool_participants (id) on delete cascade,
  constraint football_madness_picks_game_id_foreign
    foreign key (game_id) references pool_games (id) on delete cascade
);
create index football_madness_picks_game_id_index on football_madness_picks (game_id);

create table survivor_closed_weeks (
  id uuid not null default gen_random_uuid(),
  participant_id uuid not null,
  week int not null,
  excused boolean not null,
  primary key (id),
  constraint survivor_closed_weeks_participant_id_week_unique unique (participant_id, week),
  constraint survivor_closed_weeks_participant_id_foreign
    foreign key (participant_id) references pool_participants (id) on delete cascade
);

create table weekly_picks (
  id uuid not null default gen_random_uuid(),
  participant_id uuid not null,
  submitted_at timestamptz not null,
  updated_at timestamptz not null,
  week int not null,
  pick text not null,
  primary key (id),
  constraint weekly_picks_participant_id_week_unique unique (participant_id, week),
  constraint weekly_picks_participant_id_foreign
    foreign key (participant_id) references pool_participants (id) on delete cascade
);
`;
