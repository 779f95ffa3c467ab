"""A fight kept in a file: how it began, and every answer, die and ruling since."""
