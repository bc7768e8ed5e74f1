-- The trace that accepted a job, so that it goes on when the job is sent again.
ALTER TABLE work.outbox ADD COLUMN trace text;
