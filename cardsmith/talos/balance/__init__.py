"""Many fights by the computer, to compare builds."""
