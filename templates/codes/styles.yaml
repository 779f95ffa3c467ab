tier-cost:
  severity: error
  summary: A track has too few erased boxes to pay for its raised symbols.
  help: >-
    A symbol above its required tier costs one box for each tier that it is raised, and each track
    pays for itself. Erase more boxes from the bottom, or move a symbol down.
over-erased:
  severity: warning
  summary: A track has more erased boxes than it needs.
  help: It is legal but weaker than it could be. Restore a box, or raise a symbol.
erase-order:
  severity: error
  summary: A box is erased while a lower tier still has boxes.
  help: Erase the whole bottom tier before any box of the tier above it.
bad-link:
  severity: error
  summary: A link names a box that is erased, is not directly underneath, or does not exist.
  help: The fix lists the boxes that the link may go to.
unreachable:
  severity: error
  summary: No path from tier 1 leads to a box.
  help: >-
    Link a box above to it. Listing a box under `links` replaces all of its links, so list every
    one that you want to keep.
dead-end:
  severity: warning
  summary: A box has no link down, although there is a box under it.
  help: A marking that reaches it loses its remaining successes. Add a link unless you mean that.
track-shape:
  severity: error
  summary: A track has the wrong number of tiers, or a tier the wrong number of boxes.
  help: Every box keeps its place. Write `erased` for a box that you erase; do not leave it out.
wrong-track:
  severity: error
  summary: An offense symbol is on the defense track, or the other way round.
  help: Only taunt and regain belong on both. The fix lists the symbols of the track.
