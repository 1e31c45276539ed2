"""The table structure that every output format renders."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple, Self

BOLD_LEGEND = "Bold:"  # starts the footnote that explains bold values; a terminal shows * instead
TIE_MARK, WARNING_MARK = "†", "‡"
_MAX_BLOCK_COLUMNS = 24  # more than fit any page; it bounds the search in `split_columns`
_MIN_METHOD_ROWS = 5  # fewer methods fit across a page, which is the layout of most papers


@dataclass(frozen=True)
class TableValue:
    text: str
    is_best: bool = False
    is_tied: bool = False
    has_warning: bool = False

    @property
    def marks(self) -> str:
        return TIE_MARK * self.is_tied + WARNING_MARK * self.has_warning


class Heading(NamedTuple):
    upper: str  # adjacent columns may share it
    lower: str = ""
    remark: str = ""  # shown in parentheses after `upper`

    @property
    def full_upper(self) -> str:
        return f"{self.upper} ({self.remark})" if self.remark else self.upper

    @property
    def full_text(self) -> str:
        return f"{self.full_upper}, {self.lower}" if self.lower else self.full_upper


@dataclass(frozen=True)
class Table:
    label: str  # identifies the table in a document, such as "scores digits"
    title: str
    columns: list[Heading]
    rows: dict[str, list[TableValue]]  # by row heading
    footnotes: list[str] = field(default_factory=list)
    corner: str = "Method"  # the heading above the row headings
    highlight: str | None = None  # the row or column heading of the --focus method
    wraps: bool = True  # whether it is split into blocks of columns, even in a pipe

    @property
    def spans(self) -> list[tuple[Heading, int]]:
        """Each upper heading, with the number of columns that it covers."""
        groups = groupby(column._replace(lower="") for column in self.columns)
        return [(heading, len(list(group))) for heading, group in groups]

    @property
    def has_lower_headings(self) -> bool:
        return any(column.lower for column in self.columns)

    def slice_table(self, columns: slice = slice(None), rows: slice = slice(None)) -> Self:
        selected = {name: row[columns] for name, row in list(self.rows.items())[rows]}
        return replace(self, columns=self.columns[columns], rows=selected)

    def move_last_column_first(self) -> Self:
        rows = {name: [row[-1], *row[:-1]] for name, row in self.rows.items()}
        return replace(self, columns=[self.columns[-1], *self.columns[:-1]], rows=rows)

    def split_columns(self, fits: Callable[[Self], bool]) -> Iterator[Self]:
        """Return the fewest equal blocks that ``fits`` accepts. Spans stay whole if they fit."""
        span_edges = list(accumulate((count for _, count in self.spans), initial=0))
        min_blocks = -(-len(self.columns) // _MAX_BLOCK_COLUMNS) or 1
        blocks = [self]
        for edges in (span_edges, range(len(self.columns) + 1)):
            count = len(edges) - 1
            for n_blocks in range(min_blocks, count + 1):
                cuts = (edges[count * index // n_blocks] for index in range(n_blocks + 1))
                blocks = [self.slice_table(slice(*ends)) for ends in pairwise(cuts)]
                if all(map(fits, blocks)):
                    return iter(blocks)
        return iter(blocks)


def orient_table(table: Table, corner: str = "Dataset") -> Table:
    """Transpose a table with a row per method if it has few rows, or more columns than rows."""
    if len(table.rows) >= max(len(table.columns), _MIN_METHOD_ROWS):
        return table
    rows = {
        column.full_text: [row[index] for row in table.rows.values()]
        for index, column in enumerate(table.columns)
    }
    return replace(table, columns=list(map(Heading, table.rows)), rows=rows, corner=corner)
