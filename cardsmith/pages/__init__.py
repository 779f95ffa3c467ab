"""Cards on paper: imposition, duplex, folds and cut marks. Drawings in, drawings out."""
