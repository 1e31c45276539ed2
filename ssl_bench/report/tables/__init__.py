"""The content of each table, independent of the output format."""
