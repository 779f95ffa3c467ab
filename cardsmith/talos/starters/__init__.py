"""The files that `new` writes."""
