version: "2"

run:
  timeout: 15m
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - makezero
    - nilerr
    - nolintlint
    - reassign
    - revive
    - testifylint
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocritic:
      disabled-checks: [ifElseChain, singleCaseSwitch]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: exported
          arguments: [disableStutteringCheck]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: var-naming
    staticcheck:
      # QF offers rewrites, not faults; revive covers the rules on names and comments.
      checks: [all, -QF*, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022]
    testifylint:
      # Whether a failed check should end its test is the author's call.
      disable: [require-error, float-compare]
  exclusions:
    presets: [std-error-handling]
    rules:
      # Only what users can import must document every name.
      - path: (^|/)(internal|e2e)/
        linters: [revive]
        text: "^exported: exported .* should have comment"

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
