"""An encounter's file, which names other files and so is read through `project/`."""
