"""The computer's play among more than two fighters. docs/model.md says how good it is."""
