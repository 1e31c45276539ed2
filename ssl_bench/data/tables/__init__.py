"""Parse a grid of cells into a header, typed feature columns and labels."""
