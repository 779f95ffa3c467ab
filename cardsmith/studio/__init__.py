"""The studio: a local server and its page. Every rule is applied here, in Python."""
