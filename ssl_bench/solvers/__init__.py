"""Array functions behind the estimators."""
