version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling
    rules:
      - text: exported method \w+\.(Infer|Work) # the interface algebra.Op documents them
        linters: [revive]
formatters:
  enable:
    - gofmt
