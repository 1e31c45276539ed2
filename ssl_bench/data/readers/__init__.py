"""File readers, for catalogued datasets and users' files."""
