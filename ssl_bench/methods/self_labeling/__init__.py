"""Methods that assign pseudo-labels to the unlabeled rows and refit on them."""
