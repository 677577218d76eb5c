export default /* sql */ `
alter table users
  add column suspension text null,
  add column may_create_pools boolean not null default false,
  add column email_confirmed boolean not null default false,
  add column email_token text null,
  add column email_token_expires_at timestamptz null,
  add column mail_off text[] not null default '{}',
  add column mail_secret text null,
  add constraint users_email_token_unique unique (email_token),
  add constraint users_mail_secret_unique unique (mail_secret);

alter table ledger_transfers add column note text null;
alter table ledger_accounts
  drop constraint ledger_accounts_not_overdrawn,
  add constraint ledger_accounts_not_overdrawn
    check (balance >= 0 or id = 'node' or id = 'operator');

alter table lightning_payments add column recheck_at timestamptz null;
create index lightning_payments_recheck_at_index on lightning_payments (recheck_at);
alter table withdrawals
  add column excess_fee bigint not null default 0,
  add column recheck_at timestamptz null;
create index withdrawals_recheck_at_index on withdrawals (recheck_at);

create table nwc_requests (payment_hash text primary key, event jsonb null, refusal text null);

create table unbooked_payments (
  id bigserial primary key,
  payment_hash text not null,
  incoming boolean not null,
  ended boolean not null,
  sats bigint not null,
  description text not null,
  created_at timestamptz not null,
  likely_account text null,
  assigned_to text null,
  booked_sats bigint not null default 0,
  constraint unbooked_payments_payment_hash_incoming_unique unique (payment_hash, incoming)
);

create table admin_log (
  id uuid primary key default gen_random_uuid(),
  position bigserial,
  actor_id uuid null,
  message text not null,
  user_id uuid null,
  pool_id uuid null,
  details text null,
  created_at timestamptz not null
);
create index admin_log_position_index on admin_log (position);
create function admin_log_refuse_change() returns trigger language plpgsql as $$
begin
  raise exception 'The log of administrators is append-only';
end $$;
create trigger append_only before update or delete or truncate on admin_log
  for each statement execute function admin_log_refuse_change();

create table pending_mails (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null,
  address text not null,
  kind text not null,
  subject text not null,
  message text not null,
  path text not null,
  stale_at timestamptz not null,
  due_at timestamptz not null,
  attempts int not null default 0
);
create index pending_mails_due_at_index on pending_mails (due_at);
`;
