-- A worker reads it as it renews its leases, so a cancellation that the bus lost costs no query.
ALTER TABLE work.outbox ADD COLUMN stop_requested boolean NOT NULL DEFAULT false;
GRANT UPDATE (stop_requested) ON work.outbox TO historian_gateway;

-- Rows come and go by the thousand, and every scan would pass over the dead ones.
ALTER TABLE work.outbox SET (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 500);
