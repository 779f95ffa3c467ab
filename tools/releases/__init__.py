"""What tools/compare_release.py, tools/record_release.py and tests/release share.

All of it uses cardsmith as a user does, so that it runs against any release.
"""
