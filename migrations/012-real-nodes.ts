export default /* sql */ `
alter table lightning_payments add column unconfirmed boolean not null default false;
alter table users add column balance_protected boolean not null default false;
`;
