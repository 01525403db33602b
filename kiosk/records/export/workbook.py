"""results.xlsx."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, Self

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from kiosk.records.export.columns import Column, Table, plain_column

_ROWS_A_SHEET = 1_048_575  # Excel's limit, less the headings.


class Workbook:
    """Rows go straight to disk. Dates are real dates, and text is always text, never a formula."""

    def __init__(self, path: Path) -> None:
        # Its scratch files go beside it, since the usual folder for them may be in memory.
        options = {"constant_memory": True, "tmpdir": str(path.parent), "use_zip64": True}
        self._book = xlsxwriter.Workbook(path, options)
        self._heading = self._book.add_format({"bold": True, "bottom": 1})
        self._date = self._book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        self._text = self._book.add_format({"num_format": "@"})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure is None:
                self._book.close()
        except FileCreateError as error:
            raise error.args[0] from error
        finally:
            for sheet in self._book.worksheets():  # Or a stick with a failed export stays busy.
                with suppress(OSError):
                    sheet.row_data_fh.close()

    def sheet(self, name: str, columns: Sequence[Column]) -> Callable[[Sequence[Any]], None]:
        """Gives the function that adds a row. A full sheet continues on another."""
        sheet = self._start(name, columns)
        rows = count()

        def add(values: Sequence[Any]) -> None:
            nonlocal sheet
            page, row = divmod(next(rows), _ROWS_A_SHEET)
            if page and not row:
                sheet = self._start(f"{name} {page + 1}", columns)
            for index, value in enumerate(values):
                if value is not None and value != "":
                    self._write(sheet, row + 1, index, columns[index], value)

        return add

    def explain(self, tables: Sequence[Table]) -> None:
        headings = [plain_column(name, "string", "") for name in ("table", "column", "meaning")]
        add = self.sheet("Columns", headings)
        self._book.worksheets()[-1].set_column(1, 1, 24)
        self._book.worksheets()[-1].set_column(2, 2, 90)
        for table in tables:
            for column in table.columns:
                add([table.name, column.name, column.about])

    def _start(self, name: str, columns: Sequence[Column]) -> Any:
        sheet = self._book.add_worksheet(name)
        for index, column in enumerate(columns):
            wide = 20 if column.kind in ("string", "datetime") else 0
            sheet.set_column(index, index, max(wide, len(column.name) + 3))
            sheet.write_string(0, index, column.name, self._heading)
        sheet.freeze_panes(1, 0)
        return sheet

    def _write(self, sheet: Any, row: int, index: int, column: Column, value: Any) -> None:
        """A value of another type than its column's is written as what it is."""
        if column.kind == "datetime":
            sheet.write_datetime(
                row, index, datetime.fromisoformat(value).replace(tzinfo=None), self._date
            )
        elif isinstance(value, str):
            # XlsxWriter takes text inside these tags for its own markup, and does not escape it.
            sheet.write_string(
                row, index, f" {value}" if value.startswith("<r>") else value, self._text
            )
        elif column.kind == "boolean":
            sheet.write_boolean(row, index, value)
        else:
            sheet.write_number(row, index, value)
