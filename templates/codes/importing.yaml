not-a-spreadsheet:
  severity: error
  summary: The file to import is not a CSV or an .xlsx workbook that cardsmith can read.
  help: Open it in your spreadsheet, and save it as .xlsx without a password, or as CSV UTF-8.
which-worksheet:
  severity: error
  summary: Several worksheets could be the one to import, or the one named is not there.
  help: Give `--worksheet NAME`, once for each that you want.
unknown-column:
  severity: error
  summary: A heading looks like a slip for a column that the sheet lacks.
  help: The fix names the nearest one. To leave a column out, put `#` before its heading.
left-out:
  severity: warning
  summary: A column or a row was not imported.
  help: >-
    It has an unknown heading or none, holds totals or a note, or is of another kind. Put `#` before
    a heading, or `#` and a space before a row's first cell, to leave it out with no warning.
same-name:
  severity: warning
  summary: Two rows have one name, so the second one's file is numbered.
  help: For several of one foe, keep one row and fill in its copies.
file-exists:
  severity: error
  summary: A row's file is there already, and holds something else.
  help: >-
    An import never replaces a file. Delete it, choose another folder, or give `--skip-existing` to
    import only the other rows.
