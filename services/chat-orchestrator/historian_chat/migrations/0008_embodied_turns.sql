ALTER TABLE chat.turns
  -- The partial write: the perception and the initial RIM, stored before the model is called.
  ADD COLUMN first_impression json,
  -- Lineage: every episode that the answer drew on, through earlier answers too.
  ADD COLUMN episode_ids uuid[] NOT NULL DEFAULT '{}',
  ADD COLUMN forgotten boolean NOT NULL DEFAULT false;

GRANT INSERT ON work.outbox TO historian_chat;

-- The gateway still can't answer a turn. It sets `forgotten`, and this does the blanking.
CREATE FUNCTION chat.blank_turn() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.forgotten := true;
  NEW.question := '';
  NEW.ending := NULL;
  NEW.memo := NULL;
  NEW.first_impression := NULL;
  RETURN NEW;
END $$;
CREATE TRIGGER blank_when_forgotten BEFORE UPDATE ON chat.turns
  FOR EACH ROW WHEN (NEW.forgotten OR OLD.forgotten) EXECUTE FUNCTION chat.blank_turn();
GRANT UPDATE (forgotten) ON chat.turns TO historian_gateway;
