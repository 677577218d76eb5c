export default /* sql */ `
create table practice_payments (
  payment_hash text not null,
  paid boolean not null,
  sats bigint not null,
  fee_sats bigint not null,
  primary key (payment_hash)
);

create table pending_payouts (
  id uuid not null default gen_random_uuid(),
  user_id uuid not null,
  pool_id uuid not null,
  sats bigint not null,
  check_at timestamptz not null,
  primary key (id),
  constraint pending_payouts_user_id_foreign foreign key (user_id) references users (id),
  constraint pending_payouts_pool_id_foreign foreign key (pool_id) references pools (id)
);

create table withdrawals (
  id uuid not null default gen_random_uuid(),
  position bigserial,
  user_id uuid not null,
  account text not null,
  pool_id uuid,
  idempotency_key text,
  lightning_address text,
  invoice text not null,
  payment_hash text not null,
  expires_at timestamptz not null,
  amount bigint not null,
  fee_cap bigint not null,
  fee bigint not null default 0,
  status text not null,
  reason text,
  node_key text not null,
  attempts int not null default 0,
  claimed_until timestamptz,
  seen_in_flight boolean not null default false,
  note text,
  check_at timestamptz,
  created_at timestamptz not null,
  primary key (id),
  constraint withdrawals_payment_hash_unique unique (payment_hash),
  constraint withdrawals_user_id_idempotency_key_unique unique (user_id, idempotency_key),
  constraint withdrawals_user_id_foreign foreign key (user_id) references users (id),
  constraint withdrawals_pool_id_foreign foreign key (pool_id) references pools (id)
);
create index withdrawals_check_at_index on withdrawals (check_at);
create index withdrawals_user_id_position_index on withdrawals (user_id, position);

create table withdraw_links (
  id uuid not null default gen_random_uuid(),
  user_id uuid not null,
  session_id uuid not null,
  k1_hash text not null,
  max_sats bigint not null,
  expires_at timestamptz not null,
  primary key (id),
  constraint withdraw_links_user_id_unique unique (user_id),
  constraint withdraw_links_k1_hash_unique unique (k1_hash),
  constraint withdraw_links_user_id_foreign foreign key (user_id) references users (id),
  constraint withdraw_links_session_id_foreign
    foreign key (session_id) references user_sessions (id) on delete cascade
);
create index withdraw_links_session_id_index on withdraw_links (session_id);

alter table users add column lightning_address text null;
`;
