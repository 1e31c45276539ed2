"""The group lasso, and the steps of GSR and SS-GSR that are built on it."""
