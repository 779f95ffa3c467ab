"""The files that `new` writes: styles, fighters and NPCs."""
