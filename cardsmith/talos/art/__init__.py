"""What Law of Talos prints."""
