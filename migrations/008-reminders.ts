export default /* sql */ `
create table reminder_rounds (
  id uuid primary key default gen_random_uuid(),
  pool_id uuid not null,
  due_at timestamptz,
  pool_version int,
  digest text,
  after_user uuid,
  constraint reminder_rounds_pool_id_unique unique (pool_id)
);

create table sent_reminders (
  id bigserial primary key,
  pool_id uuid not null,
  user_id uuid not null,
  lead text not null,
  slot text not null,
  locks_at timestamptz not null,
  constraint sent_reminders_pool_id_user_id_lead_unique unique (pool_id, user_id, lead)
);

create table push_subscriptions (
  id bigserial primary key,
  session_id uuid not null,
  endpoint text not null,
  p256dh text not null,
  auth text not null,
  constraint push_subscriptions_session_id_unique unique (session_id),
  constraint push_subscriptions_endpoint_unique unique (endpoint)
);

create table pending_pushes (
  id bigserial primary key,
  subscription_id bigint not null,
  pool_id uuid not null,
  title text not null,
  message text not null,
  stale_at timestamptz not null,
  due_at timestamptz not null,
  attempts int not null default 0
);
create index pending_pushes_subscription_id_index on pending_pushes (subscription_id);
create index pending_pushes_due_at_index on pending_pushes (due_at);

create table calendar_feeds (
  id bigserial primary key,
  user_id uuid not null,
  secret text not null,
  constraint calendar_feeds_user_id_unique unique (user_id),
  constraint calendar_feeds_secret_unique unique (secret)
);

alter table reminder_rounds add constraint reminder_rounds_pool_id_foreign
  foreign key (pool_id) references pools (id);
alter table sent_reminders add constraint sent_reminders_pool_id_foreign
  foreign key (pool_id) references pools (id);
alter table sent_reminders add constraint sent_reminders_user_id_foreign
  foreign key (user_id) references users (id);
alter table push_subscriptions add constraint push_subscriptions_session_id_foreign
  foreign key (session_id) references user_sessions (id) on delete cascade;
alter table pending_pushes add constraint pending_pushes_subscription_id_foreign
  foreign key (subscription_id) references push_subscriptions (id) on delete cascade;
alter table pending_pushes add constraint pending_pushes_pool_id_foreign
  foreign key (pool_id) references pools (id);
alter table calendar_feeds add constraint calendar_feeds_user_id_foreign
  foreign key (user_id) references users (id);
`;
