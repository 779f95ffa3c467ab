# Turbo's icons, on a 100 x 100 grid with y pointing down. Each is a list of layers, back to front.
# A layer is SVG path data with a fill, a stroke or both, or a part placed at [x, y, scale].
# Paints: ink and paper come from the theme; tint is the icon's own color, which a theme may change.
parts:
  fist:
    - {d: M10 34 Q10 20 21 20 Q28 20 30 25 Q30 12 41 12 Q50 12 51 21 Q53 13 61 13 Q71 13 71 26 Q73 22 80 22 Q90 22 90 35 L90 62 Q90 76 78 84 L74 94 L30 94 L26 85 Q8 76 6 60 Q5 52 10 48 Z, fill: paper, stroke: ink, width: 8}
    - {d: M30 26 L30 48 M51 22 L51 49 M71 27 L71 55 M10 49 L52 49 Q62 50 61 60 Q60 69 50 69 L36 69 M62 60 Q71 64 71 55 Q74 65 88 60, stroke: ink, width: 6.5}
icons:
  light:
    tint: "#ffd92e"
    layers:
      - {d: M90 50 C90 72.1 72.1 90 50 90 C27.9 90 10 72.1 10 50 C10 27.9 27.9 10 50 10 C72.1 10 90 27.9 90 50 Z, fill: tint, stroke: ink, width: 5}
      - {use: fist, at: [26.5, 15.0, 0.48]}
      - {d: M33 70 L50 62 L67 70 L67 82 L50 74 L33 82 Z, fill: paper, stroke: ink, width: 4}
  # Round, square and spiked: the outline alone tells the three strengths apart.
  medium:
    tint: "#ff8f1f"
    layers:
      - {d: M21 8 L79 8 Q89 8 89 18 L89 84 Q89 94 79 94 L21 94 Q11 94 11 84 L11 18 Q11 8 21 8 Z, fill: tint, stroke: ink, width: 5}
      - {use: fist, at: [26.5, 11.0, 0.48]}
      - {d: M28 65 L50 57 L72 65 L72 76 L50 68 L28 76 Z M28 76 L50 68 L72 76 L72 87 L50 79 L28 87 Z, fill: paper, stroke: ink, width: 3.5}
  heavy:
    tint: "#e3262f"
    layers:
      - {d: M50 11 L69 5 L75 17 L97 8 L87 31 L99 41 L88 52 L99 66 L85 72 L94 96 L70 90 L50 97 L30 90 L6 96 L15 72 L1 66 L12 52 L1 41 L13 31 L3 8 L25 17 L31 5 Z, fill: tint, stroke: ink, width: 5}
      - {use: fist, at: [29.5, 13.0, 0.42]}
      - {d: M28 59 L50 52 L72 59 L72 69 L50 62 L28 69 Z M28 69 L50 62 L72 69 L72 79 L50 72 L28 79 Z M28 79 L50 72 L72 79 L72 89 L50 82 L28 89 Z, fill: paper, stroke: ink, width: 3.5}
  light-block:
    tint: "#ffd92e"
    layers:
      - {d: M50 10 Q66 19 82 19 L82 48 Q82 76 50 91 Q18 76 18 48 L18 19 Q34 19 50 10 Z, fill: tint, stroke: ink, width: 5}
      - {d: M30 48 L50 36 L70 48 L70 63 L50 51 L30 63 Z, fill: paper, stroke: ink, width: 4}
  medium-block:
    tint: "#ff8f1f"
    layers:
      - {d: M50 4 Q69 14 88 14 L88 48 Q88 80 50 96 Q12 80 12 48 L12 14 Q31 14 50 4 Z, fill: tint, stroke: ink, width: 5}
      - {d: M27 41 L50 28 L73 41 L73 56 L50 43 L27 56 Z M27 56 L50 43 L73 56 L73 71 L50 58 L27 71 Z, fill: paper, stroke: ink, width: 4}
  heavy-block:
    tint: "#e3262f"
    layers:
      - {d: M50 3 L68 10 L83 3 L97 16 L92 30 L92 56 Q90 84 50 98 Q10 84 8 56 L8 30 L3 16 L17 3 L32 10 Z, fill: tint, stroke: ink, width: 5}
      - {d: M25 33 L50 19 L75 33 L75 48 L50 34 L25 48 Z M25 48 L50 34 L75 48 L75 63 L50 49 L25 63 Z M25 63 L50 49 L75 63 L75 78 L50 64 L25 78 Z, fill: paper, stroke: ink, width: 4}
  unblockable:
    tint: "#a24ee8"
    layers:
      - {d: M32 38 Q18 46 3 46 Q5 84 33 97 L25 82 L33 72 L24 60 Z, fill: paper, stroke: ink, width: 5}
      - {d: M68 38 Q82 46 97 46 Q95 84 67 97 L75 82 L67 72 L76 60 Z, fill: paper, stroke: ink, width: 5}
      - {d: M8 22 L17 32 M92 22 L83 32, stroke: ink, width: 5}
      - {d: M50 2 L80 40 L61 36 L59 97 L41 97 L39 36 L20 40 Z, fill: tint, stroke: ink, width: 5}
  energy:
    tint: "#2cc7f5"
    layers:
      - {d: M64 17 C44 16 32 22 10 14 L24 31 L3 34 L20 46 L3 57 L24 63 L10 84 C32 77 44 84 64 83 L64 83 C82.2 83 97 68.2 97 50 C97 31.8 82.2 17 64 17 Z, fill: tint, stroke: ink, width: 5}
      - {d: M88 50 C88 63.3 77.3 74 64 74 C50.7 74 40 63.3 40 50 C40 36.7 50.7 26 64 26 C77.3 26 88 36.7 88 50 Z, fill: paper}
      - {d: M70 27 L49 54 L62 54 L57 73 L79 46 L66 46 Z, fill: ink, stroke: ink, width: 2}
  energy-defense:
    tint: "#2cc7f5"
    layers:
      - {d: M50 3 L90.7 26.5 L90.7 73.5 L50 97 L9.3 73.5 L9.3 26.5 Z, fill: tint, stroke: ink, width: 5}
      - {d: M50 17 L78.6 33.5 L78.6 66.5 L50 83 L21.4 66.5 L21.4 33.5 Z, fill: paper}
      - {d: M57 24 L33 55 L48 55 L43 76 L68 45 L52 45 Z, fill: ink, stroke: ink, width: 2}
  grab:
    tint: "#f3b27a"
    layers:
      - {d: M33 56 L22 32 L27 17 M45 50 L41 22 L48 8 M58 51 L62 24 L70 13 M68 60 L80 42 L89 38 M36 76 L17 66 L9 54, stroke: ink, width: 19}
      - {d: M26 56 Q46 36 74 54 Q76 72 66 84 L66 96 L36 96 L35 85 Q24 76 26 56 Z, fill: ink, stroke: ink, width: 8}
      - {d: M33 56 L22 32 L27 17 M45 50 L41 22 L48 8 M58 51 L62 24 L70 13 M68 60 L80 42 L89 38 M36 76 L17 66 L9 54, stroke: tint, width: 10.5}
      - {d: M27 56 Q46 36 74 54 Q76 72 65 84 L65 95 L37 95 L36 85 Q24 76 27 56 Z, fill: tint}
      - {d: M40 62 Q51 66 50 78 M50 58 Q58 59 64 64, stroke: ink, width: 3.5}
  recycle:
    tint: "#1fc2a7"
    layers:
      - {d: M12.3 39.9 C15.8 27 25.6 16.8 38.3 12.8 C51 8.8 64.9 11.6 75.1 20.1 L82.1 11.7 L84 48.8 L55.1 43.9 L62.9 34.7 C57.6 30.3 50.5 28.9 44 30.9 C37.5 33 32.5 38.2 30.7 44.8 Z, fill: tint, stroke: ink, width: 5}
      - {d: M87.7 60.1 C84.2 73 74.4 83.2 61.7 87.2 C49 91.2 35.1 88.4 24.9 79.9 L17.9 88.3 L16 51.2 L44.9 56.1 L37.1 65.3 C42.4 69.7 49.5 71.1 56 69.1 C62.5 67 67.5 61.8 69.3 55.2 Z, fill: tint, stroke: ink, width: 5}
  taunt:
    tint: "#ff7fc0"
    layers:
      - {d: M24 8 L76 8 Q95 8 95 27 L95 58 Q95 77 76 77 L46 77 L17 96 L23 77 Q5 76 5 58 L5 27 Q5 8 24 8 Z, fill: tint, stroke: ink, width: 5}
      - {d: M21 22 L44 32 L41 39 L25 36 Z M79 22 L56 32 L59 39 L75 36 Z, fill: ink}
      - {d: M22 47 Q52 53 79 44 Q74 67 52 67 Q30 67 22 47 Z, fill: paper, stroke: ink, width: 4}
      - {d: M38 51 L39 63 M52 51 L52 66 M66 49 L64 63, stroke: ink, width: 3}
  regain:
    tint: "#4ccb45"
    layers:
      - {d: M50 92 C30 76 5 58 5 33 C5 8 38 2 50 25 C62 2 95 8 95 33 C95 58 70 76 50 92 Z, fill: tint, stroke: ink, width: 5}
      - {d: M43 32 L57 32 L57 44 L69 44 L69 58 L57 58 L57 70 L43 70 L43 58 L31 58 L31 44 L43 44 Z, fill: paper, stroke: ink, width: 3.5}
  dodge:
    tint: "#b6e62e"
    layers:
      - {d: M10 18 L44 18 M3 57 L29 57 M7 69 L22 69, stroke: ink, width: 5}
      - {d: M62 36 L50 60 M60 38 L42 32 L30 42 M62 38 L74 50 L89 44 M50 60 L69 69 L64 90 M50 60 L40 77 L20 82, stroke: ink, width: 18}
      - {d: M61 38 L51 58, stroke: ink, width: 24}
      - {d: M83.5 16 C83.5 22.4 78.4 27.5 72 27.5 C65.6 27.5 60.5 22.4 60.5 16 C60.5 9.6 65.6 4.5 72 4.5 C78.4 4.5 83.5 9.6 83.5 16 Z, fill: tint, stroke: ink, width: 5}
      - {d: M62 36 L50 60 M60 38 L42 32 L30 42 M62 38 L74 50 L89 44 M50 60 L69 69 L64 90 M50 60 L40 77 L20 82, stroke: tint, width: 9}
      - {d: M61 38 L51 58, stroke: tint, width: 15}
  reversal:
    tint: "#a24ee8"
    layers:
      - {d: M14 92 L58 92 L58 92 C77.9 92 94 75.9 94 56 C94 36.1 77.9 20 58 20 L42 20 L42 4 L4 31 L42 58 L42 42 L58 42 C65.7 42 72 48.3 72 56 C72 63.7 65.7 70 58 70 L14 70 L22 81 Z, fill: tint, stroke: ink, width: 5}
  counter:
    tint: "#2b4fd8"
    layers:
      - {d: M50 2 L98 50 L50 98 L2 50 Z, fill: tint, stroke: ink, width: 5}
      - {d: M28 32 L53 32 L53 21 L76 38 L53 55 L53 44 L28 44 Z M72 56 L47 56 L47 45 L24 62 L47 79 L47 68 L72 68 Z, fill: paper, stroke: ink, width: 3}
  combo:
    tint: "#ff7fc0"
    layers:
      - {d: M22 56 L28 66.6 L40.2 66.5 L34 77 L40.2 87.5 L28 87.4 L22 98 L16 87.4 L3.8 87.5 L10 77 L3.8 66.5 L16 66.6 Z, fill: paper, stroke: ink, width: 4.5}
      - {d: M42 31 L49.4 42.7 L63.1 41.2 L58.6 54.2 L68.3 64 L55.3 68.6 L53.7 82.3 L42 75 L30.3 82.3 L28.7 68.6 L15.7 64 L25.4 54.2 L20.9 41.2 L34.6 42.7 Z, fill: paper, stroke: ink, width: 4.5}
      - {d: M64 2 L72 17.6 L88.7 12.3 L83.4 29 L99 37 L83.4 45 L88.7 61.7 L72 56.4 L64 72 L56 56.4 L39.3 61.7 L44.6 45 L29 37 L44.6 29 L39.3 12.3 L56 17.6 Z, fill: tint, stroke: ink, width: 5}
  offense:
    tint: "#ffd92e"
    layers:
      - {d: M50 2 L60.5 17.7 L75.9 14.4 L77.5 30 L95.7 35.2 L84 50 L91.8 63.6 L77.5 70 L78.2 88.8 L60.5 82.3 L50 94 L39.5 82.3 L21.8 88.8 L22.5 70 L8.2 63.6 L16 50 L4.3 35.2 L22.5 30 L24.1 14.4 L39.5 17.7 Z, fill: tint, stroke: ink, width: 5}
      - {use: fist, at: [21.5, 19.0, 0.58]}
  defense:
    tint: "#2cc7f5"
    layers:
      - {d: M50 4 Q70 15 90 15 L90 46 Q90 80 50 96 Q10 80 10 46 L10 15 Q30 15 50 4 Z, fill: tint, stroke: ink, width: 5}
      - {d: M50 17 Q64 24 79 25 L79 47 L50 47 Z M50 47 L50 84 Q22 71 21 47 Z, fill: paper}
  life:
    tint: "#e3262f"
    layers:
      - {d: M50 92 C30 76 5 58 5 33 C5 8 38 2 50 25 C62 2 95 8 95 33 C95 58 70 76 50 92 Z, fill: tint, stroke: ink, width: 5}
      - {d: M18 34 Q18 22 30 21, stroke: paper, width: 6}
  spirit:
    tint: "#2cc7f5"
    layers:
      - {d: M54 3 C52 24 86 36 86 63 C86 84 70 96 50 96 C30 96 14 84 14 64 C14 50 22 42 25 32 C29 38 31 42 36 45 C34 26 42 12 54 3 Z, fill: tint, stroke: ink, width: 5}
      - {d: M52 48 C54 60 68 64 68 75 C68 93 33 93 33 75 C33 64 46 60 52 48 Z, fill: paper}
  armor:
    tint: "#aab4c8"
    layers:
      - {d: M34 8 Q50 24 66 8 L92 20 L95 44 L78 46 Q74 64 78 86 Q50 102 22 86 Q26 64 22 46 L5 44 L8 20 Z, fill: tint, stroke: ink, width: 5}
      - {d: M50 18 L50 92 M22 46 L26 14 M78 46 L74 14 M24 54 Q38 62 50 52 Q62 62 76 54 M24 73 Q50 84 76 73, stroke: ink, width: 4}
  move:
    tint: "#ff8f1f"
    layers:
      - {d: M4 30 L22 30 M8 46 L22 46 M2 62 L18 62, stroke: ink, width: 5}
      - {d: M34 10 L66 10 L64 48 Q72 58 86 62 Q96 66 96 78 L96 88 L28 88 L28 66 Q34 44 34 10 Z, fill: tint, stroke: ink, width: 5}
      - {d: M28 77 L96 77 L96 90 L28 90 Z, fill: paper, stroke: ink, width: 5}
      - {d: M54 28 L64 28 M54 41 L64 41, stroke: ink, width: 4}
  chain:
    tint: "#aab4c8"
    layers:
      - {d: M44 38 L58 22 C74 6 94 26 78 42 L62 58 C56 64 48 63 44 59, stroke: ink, width: 18}
      - {d: M44 38 L58 22 C74 6 94 26 78 42 L62 58 C56 64 48 63 44 59, stroke: tint, width: 9}
      - {d: M56 62 L42 78 C26 94 6 74 22 58 L38 42 C44 36 52 37 56 41, stroke: ink, width: 18}
      - {d: M56 62 L42 78 C26 94 6 74 22 58 L38 42 C44 36 52 37 56 41, stroke: tint, width: 9}
  dice:
    tint: "#ffffff"
    layers:
      - {d: M27 9 L73 9 Q91 9 91 27 L91 73 Q91 91 73 91 L27 91 Q9 91 9 73 L9 27 Q9 9 27 9 Z, fill: paper, stroke: ink, width: 6}
      - {d: M38 30 C38 34.4 34.4 38 30 38 C25.6 38 22 34.4 22 30 C22 25.6 25.6 22 30 22 C34.4 22 38 25.6 38 30 Z M78 30 C78 34.4 74.4 38 70 38 C65.6 38 62 34.4 62 30 C62 25.6 65.6 22 70 22 C74.4 22 78 25.6 78 30 Z M58 50 C58 54.4 54.4 58 50 58 C45.6 58 42 54.4 42 50 C42 45.6 45.6 42 50 42 C54.4 42 58 45.6 58 50 Z M38 70 C38 74.4 34.4 78 30 78 C25.6 78 22 74.4 22 70 C22 65.6 25.6 62 30 62 C34.4 62 38 65.6 38 70 Z M78 70 C78 74.4 74.4 78 70 78 C65.6 78 62 74.4 62 70 C62 65.6 65.6 62 70 62 C74.4 62 78 65.6 78 70 Z, fill: ink}
  mass:
    tint: "#8791a8"
    layers:
      - {d: M63 22 C63 29.2 57.2 35 50 35 C42.8 35 37 29.2 37 22 C37 14.8 42.8 9 50 9 C57.2 9 63 14.8 63 22 Z, stroke: ink, width: 13}
      - {d: M63 22 C63 29.2 57.2 35 50 35 C42.8 35 37 29.2 37 22 C37 14.8 42.8 9 50 9 C57.2 9 63 14.8 63 22 Z, stroke: tint, width: 4}
      - {d: M26 34 L74 34 L92 92 L8 92 Z, fill: tint, stroke: ink, width: 5}
      - {d: M33 48 L25 78, stroke: paper, width: 6}
  fate:
    tint: "#ffd92e"
    layers:
      - {d: M50 5 L63.5 35.4 L96.6 38.9 L71.9 61.1 L78.8 93.6 L50 77 L21.2 93.6 L28.1 61.1 L3.4 38.9 L36.5 35.4 Z, fill: tint, stroke: ink, width: 5}
      - {d: M50 22 L50 54 L42 42 Z, fill: paper}
  score:
    tint: "#ffd92e"
    layers:
      - {d: M26 20 L11 20 Q10 46 34 50 M74 20 L89 20 Q90 46 66 50, stroke: ink, width: 13}
      - {d: M26 20 L11 20 Q10 46 34 50 M74 20 L89 20 Q90 46 66 50, stroke: tint, width: 4}
      - {d: M24 6 L76 6 L75 34 Q72 56 56 62 L56 76 L72 82 L72 95 L28 95 L28 82 L44 76 L44 62 Q28 56 25 34 Z, fill: tint, stroke: ink, width: 5}
      - {d: M36 18 Q35 36 42 46, stroke: paper, width: 5}
  rank:
    tint: "#ffd92e"
    layers:
      - {d: M5 24 L29 48 L50 10 L71 48 L95 24 L85 74 L15 74 Z, fill: tint, stroke: ink, width: 5}
      - {d: M15 74 L85 74 L85 90 L15 90 Z, fill: paper, stroke: ink, width: 5}
