export default /* sql */ `
create table kept_answers (
  user_id uuid not null,
  key text not null,
  fingerprint text not null,
  session_hash text not null,
  attempt uuid not null,
  claimed_until timestamptz not null,
  changed boolean not null default false,
  answer text null,
  created_at timestamptz not null,
  constraint kept_answers_pkey primary key (user_id, key)
);
create index kept_answers_session_hash_index on kept_answers (session_hash);
create index kept_answers_created_at_index on kept_answers (created_at);

alter table users add column unsaved_recovery_codes text[] not null default '{}';
`;
