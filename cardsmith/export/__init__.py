"""Writers of drawings: PDF, PNG, SVG and Tabletop Simulator."""
