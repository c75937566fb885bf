"""Read-only search of the sheets, the catalog and the story, for the query actions."""
