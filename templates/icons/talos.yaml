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
      - {d: M50 28 L50 8 M36 7 L64 7 M50 18 L70 18 L70 24, stroke: ink, width: 7}
      - {d: M26 48 Q26 26 50 26 Q74 26 74 48 L74 88 Q74 95 67 95 L33 95 Q26 95 26 88 Z, fill: tint, stroke: ink, width: 5}
      - {d: M27 46 L73 46 M27 85 L73 85, stroke: ink, width: 4}
      - {d: M51 51 Q62 62 61 70 Q60 80 50 80 Q40 80 39 70 Q39 65 44 61 Q46 66 48 65 Q47 57 51 51 Z, fill: paper, stroke: ink, width: 3}
