"""Many one-on-one fights at once, in arrays. Fight n is exactly the logged fight n."""
