export default /* sql */ `
create table site_facts (
  key text not null,
  value text not null,
  primary key (key)
);

create table users (
  id uuid not null default gen_random_uuid(),
  username text not null,
  username_key text not null,
  email text,
  password text,
  lightning_pubkey text,
  auth_type text not null,
  is_admin boolean not null default false,
  created_at timestamptz not null,
  primary key (id),
  constraint users_username_key_unique unique (username_key),
  constraint users_email_unique unique (email),
  constraint users_lightning_pubkey_unique unique (lightning_pubkey)
);

create table user_sessions (
  id uuid not null default gen_random_uuid(),
  user_id uuid not null,
  session_token text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  primary key (id),
  constraint user_sessions_session_token_unique unique (session_token),
  constraint user_sessions_user_id_foreign foreign key (user_id) references users (id)
);
create index user_sessions_user_id_index on user_sessions (user_id);
create index user_sessions_expires_at_index on user_sessions (expires_at);

create table pools (
  id uuid not null default gen_random_uuid(),
  position bigserial,
  creator_id uuid not null,
  created_at timestamptz not null,
  name text not null,
  sport text not null,
  pool_type text not null,
  visibility text not null,
  entry_fee bigint not null,
  sponsored_prize_amount bigint not null,
  creation_fee bigint not null,
  prize_distribution jsonb not null,
  max_participants int not null,
  week text not null,
  first_week int,
  last_week int,
  entry_deadline timestamptz,
  tiebreaker_question text,
  rebuy_enabled boolean not null,
  rebuy_deadline_week int not null,
  scoring_rules jsonb not null,
  status text not null,
  current_participants int not null default 0,
  prize_pool bigint not null default 0,
  admin_playing boolean not null default false,
  tiebreaker_answer int,
  awaiting_tiebreaker boolean not null default false,
  winner_id uuid,
  deleted_at timestamptz,
  first_lock_at timestamptz,
  next_lock_at timestamptz,
  join_closes_at timestamptz,
  locked_through timestamptz,
  settles_at timestamptz,
  overdue_since timestamptz,
  due_at timestamptz,
  version int not null default 0,
  standings_version int not null default 0,
  terms_version int not null default 0,
  primary key (id),
  constraint pools_seats check (current_participants <= max_participants),
  constraint pools_creator_id_foreign foreign key (creator_id) references users (id),
  constraint pools_winner_id_foreign foreign key (winner_id) references users (id)
);
create index pools_position_index on pools (position);
create index pools_creator_id_index on pools (creator_id);
create index pools_due_at_index on pools (due_at);

create table pool_games (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  game_id text not null,
  week text not null,
  home_team text not null,
  away_team text not null,
  game_time timestamptz not null,
  pick_deadline timestamptz not null,
  time_confirmed boolean not null,
  locks_at timestamptz,
  is_tiebreaker boolean not null,
  status text not null,
  outcome text,
  home_score int,
  away_score int,
  result_source text,
  created_at timestamptz not null,
  primary key (id),
  constraint pool_games_outcome check ((status = 'final') = (outcome is not null)),
  constraint pool_games_pool_id_game_id_unique unique (pool_id, game_id),
  constraint pool_games_pool_id_foreign foreign key (pool_id) references pools (id)
);

create table pool_participants (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  user_id uuid not null,
  seat bigserial,
  team_name text,
  joined_at timestamptz not null,
  paid_sats bigint not null,
  prize_sats bigint not null default 0,
  sheet_version int not null default 0,
  tiebreaker_pick int,
  current_score int not null default 0,
  hits int not null default 0,
  tiebreaker_miss int,
  eliminated_week int,
  rebuy_week int,
  primary key (id),
  constraint pool_participants_pool_id_user_id_unique unique (pool_id, user_id),
  constraint pool_participants_pool_id_foreign foreign key (pool_id) references pools (id),
  constraint pool_participants_user_id_foreign foreign key (user_id) references users (id)
);
create index pool_participants_user_id_index on pool_participants (user_id);

create table user_picks (
  id uuid not null default gen_random_uuid(),
  participant_id uuid not null,
  submitted_at timestamptz not null,
  updated_at timestamptz not null,
  game_id uuid not null,
  pick text not null,
  primary key (id),
  constraint user_picks_participant_id_game_id_unique unique (participant_id, game_id),
  constraint user_picks_participant_id_foreign
    foreign key (participant_id) references pool_participants (id) on delete cascade,
  constraint user_picks_game_id_foreign
    foreign key (game_id) references pool_games (id) on delete cascade
);
create index user_picks_game_id_index on user_picks (game_id);

create table ledger_accounts (
  id text not null,
  balance bigint not null default 0,
  primary key (id),
  constraint ledger_accounts_not_overdrawn check (balance >= 0 or id = 'node')
);

create table ledger_transfers (
  id bigserial primary key,
  key text not null,
  kind text not null,
  pool_id uuid,
  created_at timestamptz not null,
  constraint ledger_transfers_key_unique unique (key)
);
create index ledger_transfers_pool_id_index on ledger_transfers (pool_id);

create table ledger_entries (
  id bigserial primary key,
  transfer_id bigint not null,
  account_id text not null,
  amount bigint not null,
  balance_after bigint not null,
  constraint ledger_entries_transfer_id_foreign
    foreign key (transfer_id) references ledger_transfers (id),
  constraint ledger_entries_account_id_foreign
    foreign key (account_id) references ledger_accounts (id)
);
create index ledger_entries_transfer_id_index on ledger_entries (transfer_id);
create index ledger_entries_account_id_id_index on ledger_entries (account_id, id);

create table outbox (
  stream text not null,
  seq bigint not null,
  event text not null,
  subject text not null,
  data jsonb,
  created_at timestamptz not null,
  primary key (stream, seq)
);
create index outbox_created_at_index on outbox (created_at);

create table practice_invoices (
  payment_hash text not null,
  invoice text not null,
  sats bigint not null,
  status text not null,
  expires_at timestamptz not null,
  primary key (payment_hash),
  constraint practice_invoices_invoice_unique unique (invoice)
);

create table stream_counters (
  stream text not null,
  seq bigint not null,
  primary key (stream)
);

create table pool_log (
  id bigserial primary key,
  pool_id uuid not null,
  actor_id uuid,
  kind text not null,
  message text not null,
  created_at timestamptz not null,
  constraint pool_log_pool_id_foreign foreign key (pool_id) references pools (id),
  constraint pool_log_actor_id_foreign foreign key (actor_id) references users (id)
);
create index pool_log_pool_id_id_index on pool_log (pool_id, id);

create table broadcasts (
  id bigserial primary key,
  pool_id uuid not null,
  type text not null,
  title text not null,
  message text not null,
  thread text,
  constraint broadcasts_pool_id_foreign foreign key (pool_id) references pools (id)
);

create table lightning_payments (
  id uuid not null default gen_random_uuid(),
  position bigserial,
  user_id uuid not null,
  pool_id uuid,
  type text not null,
  amount bigint not null,
  terms_version int,
  payment_hash text not null,
  invoice text not null,
  status text not null,
  received bigint not null default 0,
  reason text,
  check_at timestamptz,
  expires_at timestamptz not null,
  created_at timestamptz not null,
  primary key (id),
  constraint lightning_payments_payment_hash_unique unique (payment_hash),
  constraint lightning_payments_user_id_foreign foreign key (user_id) references users (id),
  constraint lightning_payments_pool_id_foreign foreign key (pool_id) references pools (id)
);
create index lightning_payments_check_at_index on lightning_payments (check_at);
create index lightning_payments_user_id_position_index on lightning_payments (user_id, position);
create index lightning_payments_pool_id_status_index on lightning_payments (pool_id, status);

create table notifications (
  id uuid not null default gen_random_uuid(),
  position bigserial,
  user_id uuid not null,
  pool_id uuid,
  type text not null,
  title text not null,
  message text not null,
  thread text,
  read boolean not null default false,
  created_at timestamptz not null,
  primary key (id),
  constraint notifications_user_id_foreign foreign key (user_id) references users (id),
  constraint notifications_pool_id_foreign foreign key (pool_id) references pools (id)
);
create index notifications_user_id_position_index on notifications (user_id, position);
create unique index notifications_unread on notifications (user_id, thread) where not read;
`;
