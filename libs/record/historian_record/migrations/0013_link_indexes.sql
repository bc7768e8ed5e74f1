-- The policy adds record_id to every query. Until the statistics catch up with an import, an index
-- that lacks it loses to any that has it, though that one must then be read whole for each event.
ALTER TABLE record.links DROP CONSTRAINT links_pkey, ADD PRIMARY KEY (event_id, record_id, import_id);
DROP INDEX record.links_import_id_idx;
CREATE INDEX ON record.links (import_id, record_id);
