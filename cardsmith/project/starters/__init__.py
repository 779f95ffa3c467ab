"""The files that `new` writes for either game: projects, rulesets and themes."""
