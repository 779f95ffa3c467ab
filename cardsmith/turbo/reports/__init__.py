"""What `analyze` and `balance` find, in words and as self-contained web pages."""
