"""From an experiment to its plan, its trials and their record."""
