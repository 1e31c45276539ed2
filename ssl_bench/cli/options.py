"""Options that several commands take."""

from typing import Annotated

from typer import Option

Jobs = Annotated[
    int | None,
    Option(metavar="N", help="Worker processes; 0 runs in this process.  [default: all cores]"),
]
Metric = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="The metric to compare by, such as macro_f1, error, roc_auc or log_loss.  "
        "[default: the experiment's, or accuracy]",
    ),
]
Scorer = Annotated[
    str | None,
    Option(
        metavar="SOURCE:FUNCTION",
        help="Your own metric: a function of (y_true, y_pred) or (y_true, y_proba), as "
        "file.py:function or module:function.",
    ),
]
Focus = Annotated[
    str | None,
    Option(metavar="METHOD", help="Add this method's wins, ties and losses against the others."),
]
Group = Annotated[
    str | None,
    Option(metavar="COLUMN", help="Keep rows with the same value on one side of every split."),
]
ColumnType = Annotated[
    list[str] | None,
    Option(
        metavar="NAME=TYPE",
        help="Override a column's inferred type: numeric, categorical, multi_select, text, "
        "datetime, url, vector or ignore. Repeatable.",
    ),
]
