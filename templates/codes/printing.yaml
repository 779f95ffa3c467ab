bad-measure:
  severity: error
  summary: A size, gap, bleed or offset in the project's settings cannot be read.
  help: >-
    A length needs a unit: mm, cm, in or pt. A size is large, poker, tarot, jumbo or a width and
    height such as 63x88mm. An offset is how far right and down, such as 1.5mm, -1mm.
