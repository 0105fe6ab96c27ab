version: "2"
run:
  tests: true
  build-tags: [e2e]
linters:
  default: standard
  enable: [errorlint, misspell, revive, unparam]
  settings:
    revive:
      rules:
        - name: package-comments
        - name: exported
        - name: var-naming
        - name: indent-error-flow
        - name: superfluous-else
        - name: unreachable-code
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
