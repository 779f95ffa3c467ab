"""Write, check, print and solve fighting styles for Turbo, and run Law of Talos."""
