export default /* sql */ `
create table pool_boards (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  pool_type text not null,
  teams jsonb not null,
  results jsonb not null,
  pick_deadline timestamptz not null,
  locks_at timestamptz not null,
  primary key (id),
  constraint pool_boards_pool_id_pool_type_unique unique (pool_id, pool_type),
  constraint pool_boards_pool_id_foreign foreign key (pool_id) references pools (id)
);

create table entry_sheets (
  id uuid not null default gen_random_uuid(),
  participant_id uuid not null,
  submitted_at timestamptz not null,
  updated_at timestamptz not null,
  picks jsonb not null,
  primary key (id),
  constraint entry_sheets_participant_id_unique unique (participant_id),
  constraint entry_sheets_participant_id_foreign
    foreign key (participant_id) references pool_participants (id) on delete cascade
);

create table nfl_players (
  id text not null,
  name text not null,
  position text not null,
  team text not null,
  active boolean not null,
  feed_id text,
  primary key (id)
);

create table lineup_picks (
  id uuid not null default gen_random_uuid(),
  participant_id uuid not null,
  submitted_at timestamptz not null,
  updated_at timestamptz not null,
  week text not null,
  place text not null,
  player_id text not null,
  game_id uuid not null,
  primary key (id),
  constraint lineup_picks_participant_id_week_place_unique unique (participant_id, week, place),
  constraint lineup_picks_participant_id_player_id_unique unique (participant_id, player_id),
  constraint lineup_picks_participant_id_foreign
    foreign key (participant_id) references pool_participants (id) on delete cascade,
  constraint lineup_picks_player_id_foreign foreign key (player_id) references nfl_players (id),
  constraint lineup_picks_game_id_foreign
    foreign key (game_id) references pool_games (id) on delete cascade
);
create index lineup_picks_game_id_index on lineup_picks (game_id);

create table player_weeks (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  week text not null,
  player_id text not null,
  line jsonb not null,
  game_id uuid,
  primary key (id),
  constraint player_weeks_pool_id_week_player_id_unique unique (pool_id, week, player_id),
  constraint player_weeks_pool_id_foreign foreign key (pool_id) references pools (id),
  constraint player_weeks_player_id_foreign foreign key (player_id) references nfl_players (id),
  constraint player_weeks_game_id_foreign
    foreign key (game_id) references pool_games (id) on delete set null
);

create table complete_games (
  id uuid not null default gen_random_uuid(),
  game_id uuid not null,
  primary key (id),
  constraint complete_games_game_id_unique unique (game_id),
  constraint complete_games_game_id_foreign
    foreign key (game_id) references pool_games (id) on delete cascade
);

alter table pool_games add column spread double precision;
alter table pool_participants add column max_score int;
alter table user_picks add column confidence int not null default 1;
`;
