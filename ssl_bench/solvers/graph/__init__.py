"""Graph construction, and the solvers of the graph-based methods."""
