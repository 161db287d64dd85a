"""Reads the CSV with Python's own reader, and the workbook with openpyxl."""
import csv
import json
import sys

import openpyxl

given = json.load(sys.stdin)
with open(given["csv"], encoding="utf-8-sig", newline="") as file:
    csv_rows = list(csv.DictReader(file))

header, *body = openpyxl.load_workbook(given["xlsx"]).active.iter_rows()
print(json.dumps({
    "csv": csv_rows,
    "xlsx": [{title.value: cell.value for title, cell in zip(header, row)} for row in body],
    "cell_types": sorted({cell.data_type for row in body for cell in row}),
    "question_cell": {"wrapped": body[0][1].alignment.wrap_text, "format": body[0][1].number_format},
}))
