# yaml-language-server: $schema=.cardsmith/schemas/project.schema.json
# Settings for everyone who works in this folder. An option on the command line wins over them.
kind: project
name: Homebrew
paper: letter            # or a4
# theme: mono            # saves ink; or the path of a theme of your own
# layout: duplex         # offense on the front, defense on the back
# offset: 1mm, -0.5mm    # moves the backs, if your printer drifts
# rules: house.yaml      # start one with: cardsmith new ruleset House
