"""What `cardsmith show` prints for each kind of file."""
