-- The default method takes longer to pack a large XML file than the import takes to read it.
DO $$
BEGIN
  ALTER TABLE files.chunks ALTER bytes SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
  ALTER TABLE files.chunks ALTER bytes SET STORAGE EXTERNAL;
END $$;
