-- Notes count towards the storage quota. Rate limits alone let one account add gigabytes a day.
CREATE POLICY counting ON msp.episodes TO historian_usage USING (current_user = 'historian_usage');
GRANT USAGE ON SCHEMA msp TO historian_usage;
GRANT SELECT (record_id, account_id, conversation_id, content) ON msp.episodes TO historian_usage;

-- What is in the records that an account owns, whoever sent it, and the notes that it wrote on any
-- record. A value's size is in its header, so no file is read.
CREATE OR REPLACE FUNCTION usage.stored_by(owner_id uuid, OUT files bigint, OUT events bigint,
                                           OUT quota_mb bigint)
LANGUAGE plpgsql STABLE AS $$
DECLARE
  owned constant uuid[] := ARRAY(SELECT record_id FROM record.members
                                 WHERE account_id = owner_id AND role = 'owner');
  joined constant uuid[] := ARRAY(SELECT record_id FROM record.members WHERE account_id = owner_id);
  -- However short, a note has a link in the chain and a vector in the index.
  note_overhead constant int := 2048;
BEGIN
  files := coalesce((SELECT sum((SELECT sum(octet_length(bytes)) FROM files.chunks
                                 WHERE import_id = i.id))
                     FROM files.imports i WHERE i.record_id = ANY(owned)), 0)
         + coalesce((SELECT sum((SELECT sum(octet_length(bytes)) FROM files.upload_chunks
                                 WHERE upload_id = u.id))
                     FROM files.uploads u WHERE u.record_id = ANY(owned)), 0);
  events := coalesce((SELECT sum(pg_column_size(body)) FROM record.events
                      WHERE record_id = ANY(owned)), 0)
          + coalesce((SELECT sum(pg_column_size(profile)) FROM record.records
                      WHERE id = ANY(owned) AND profile <> '{}'), 0)
          + coalesce((SELECT sum(octet_length(content) + note_overhead) FROM msp.episodes
                      WHERE record_id = ANY(joined) AND account_id = owner_id
                        AND conversation_id IS NULL), 0);
  quota_mb := (SELECT storage_mb FROM usage.quotas WHERE account_id = owner_id);
END $$;
