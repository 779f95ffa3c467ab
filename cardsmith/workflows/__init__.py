"""Whole jobs as plain functions, shared by the command line, the studio and the API."""
