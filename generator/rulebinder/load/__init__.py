"""The first stage: finds rule files and reads them into documents that fit the schema."""
