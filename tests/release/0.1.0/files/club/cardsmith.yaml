# Every key of a project.
kind: project
name: Tuesday Club
rules: ../rules/template.yaml
theme: mono
paper: a4
size: poker
layout: duplex
flip: short
offset: 1mm, -0.5mm
gap: 4mm
bleed: 1mm
marks: lines
dpi: 40
