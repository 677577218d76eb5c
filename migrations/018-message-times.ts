export default /* sql */ `
alter table pool_log add column times jsonb null;
alter table notifications add column times jsonb null;
`;
