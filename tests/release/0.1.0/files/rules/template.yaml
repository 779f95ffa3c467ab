kind: ruleset
name: House template
turbo:
  template: {widths: [3, 3, 3, 3], reach: 1}
