"""Constructors for scikit-learn estimators whose parameters differ from those in our configs."""

from typing import Any

from sklearn.linear_model import LogisticRegression


def make_logistic_regression(C: float, **options: Any) -> LogisticRegression:
    """Return a logistic regression with the penalty ``alpha = 1 / C``.

    scikit-learn 1.10 deprecates ``C``, which method configs and saved runs use.
    """
    return LogisticRegression(alpha=1 / C, **options)
