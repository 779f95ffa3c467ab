# Law of Talos's icons, on a 100 x 100 grid with y pointing down. turbo.yaml explains the layers.
icons:
  boiler:
    tint: "#d98a4a"
    layers:
      - {d: M62 36 L62 14 L57 6 L81 6 L76 14 L76 36 Z, fill: ink, stroke: ink, width: 3}
      - {d: M22 80 L16 94 L36 94 L34 80 Z M66 80 L64 94 L84 94 L78 80 Z, fill: ink, stroke: ink, width: 3}
      - {d: M33 36 L33 24, stroke: ink, width: 6}
      - {d: M21 35 L79 35 Q96 38 96 59 Q96 80 79 83 L21 83 Q4 80 4 59 Q4 38 21 35 Z, fill: tint, stroke: ink, width: 5}
      - {d: M24 36 L24 82 M76 36 L76 82, stroke: ink, width: 4}
      - {d: M15 48 L15 48.1 M15 59 L15 59.1 M15 70 L15 70.1 M85 48 L85 48.1 M85 59 L85 59.1 M85 70 L85 70.1, stroke: ink, width: 5}
      - {d: M37 74 L37 60 A13 13 0 0 1 63 60 L63 74 Z, fill: paper, stroke: ink, width: 4}
      - {d: M45.5 51 L45.5 73 M54.5 51 L54.5 73, stroke: ink, width: 3}
      - {d: M21 17 A12 12 0 1 1 45 17 A12 12 0 1 1 21 17 Z, fill: paper, stroke: ink, width: 4}
      - {d: M33 18 L38 11, stroke: ink, width: 3.5}
  gas-tank:
    tint: "#5fb3a1"
    layers:
      - {d: M41 30 L41 20 L59 20 L59 30 Z, fill: ink, stroke: ink, width: 3}
      - {d: M50 20 L50 9 M28 9 A22 6 0 1 1 72 9 A22 6 0 1 1 28 9 Z M28 9 L72 9, stroke: ink, width: 4}
      - {d: M20 52 Q20 27 50 27 Q80 27 80 52 L80 76 Q80 90 66 91 L68 96 L32 96 L34 91 Q20 90 20 76 Z, fill: tint, stroke: ink, width: 5}
      - {d: M22 44 L78 44 M24 85 L76 85, stroke: ink, width: 4}
      - {d: M51 51 Q62 62 61 70 Q60 80 50 80 Q40 80 39 70 Q39 65 44 61 Q46 66 48 65 Q47 57 51 51 Z, fill: paper, stroke: ink, width: 3}
