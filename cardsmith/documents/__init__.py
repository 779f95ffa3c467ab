"""Reading and writing users' files: YAML with positions, schemas and diagnostics."""
