"""What a release promises, as tools/record_release.py records it and tests/release checks it.

Each module observes one part of the public surface. Its `record` chooses what to observe, and
stores that beside the answers, so an old record does not hang on today's choices.
"""
