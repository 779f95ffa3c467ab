- id: cardsmith-validate
  name: cardsmith validate
  description: Check styles, fighters and rulesets. Other programs' YAML is passed over.
  entry: cardsmith validate --skip-foreign
  language: python
  files: (?i)\.ya?ml$
  exclude: (^|/)\.
  require_serial: true
