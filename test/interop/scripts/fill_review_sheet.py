"""Does an expert's work in a review workbook with openpyxl, and says what it found there."""
import json
import sys

import openpyxl

given = json.load(sys.stdin)
book = openpyxl.load_workbook(given["file"])
sheet = book.worksheets[0]
column = {cell.value: cell.column for cell in sheet[1]}
found = {
    "frozen": sheet.freeze_panes,
    "lists": [rule.formula1 for rule in sheet.data_validations.dataValidation][:2],
    "cell_types": sorted({cell.data_type for row in sheet.iter_rows() for cell in row if cell.value}),
    "wrapped": sheet.cell(2, column["Question"]).alignment.wrap_text,
}

for row in range(2, sheet.max_row + 1):
    if sheet.cell(row, column["Id"]).value:
        sheet.cell(row, column["Decision"], "keep")
sheet.delete_rows(2)
sheet.cell(sheet.max_row + 1, column["Question"], "새 질문인가요?")
book.properties.lastModifiedBy = "expert"
book.save(given["file"])
print(json.dumps(found))
