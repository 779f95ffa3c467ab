"""Prints the `run` steps of a GitHub workflow or action as one script, to try them locally."""

import sys
from pathlib import Path

import yaml

definition = yaml.safe_load(Path(sys.argv[1]).read_text("utf-8"))
jobs = definition["jobs"].values() if "jobs" in definition else [definition["runs"]]
for step in (step for job in jobs for step in job["steps"] if "run" in step):
    # GitHub hands what a step writes to this file on to the later steps.
    sys.stdout.write(f'{step["run"]}\nif [ -f "$GITHUB_ENV" ]; then . "$GITHUB_ENV"; fi\n')
