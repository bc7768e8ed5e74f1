-- Each vendor that the file was sent to, in any reading of it. A vendor is added before the
-- request is made, so a reading that fails or is cut off still names it.
ALTER TABLE files.uploads ADD COLUMN sent_to text[] NOT NULL DEFAULT '{}';
ALTER TABLE files.imports ADD COLUMN sent_to text[] NOT NULL DEFAULT '{}';

GRANT UPDATE (sent_to) ON files.imports TO historian_extraction;
