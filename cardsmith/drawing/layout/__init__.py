"""The page-layout toolkit that both games' sheets are made with."""
