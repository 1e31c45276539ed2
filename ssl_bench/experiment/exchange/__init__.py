"""Import and export of splits and predictions, for methods that run outside Python."""
