# Without Task installed: go run github.com/go-task/task/v3/cmd/task@v3.54.0 test
version: "3"

set: [pipefail]
run: once

vars:
  LINTER_VERSION: 2.15.0
  AXE_VERSION: 4.14.1
  LINTER: .tools/bin/golangci-lint

tasks:
  default:
    cmd: "{{.TASK_EXE}} --list"
    silent: true

  run:
    desc: Serve the game and its relay; flags go after --
    cmd: go run ./relay {{.CLI_ARGS}}

  build:
    desc: Rebuild static/dist, then the programs into .build/
    cmds:
      - go run ./static/cmd/bundle
      - go build -trimpath -o .build/ ./relay ./engine/...

  test:
    desc: Install what is missing, lint, and run every test
    cmds:
      - task: setup
      - task: lint
      - task: test:bundle
      - task: test:go
      - task: test:vectors
      # Last and alone: browsers keep two cores busy by themselves.
      - task: test:browser

  test:go:
    desc: Run the tests that need no browser
    deps: [setup:packages]
    vars:
      # The search is too slow under the race detector, which gets only its tests of threads.
      WITHOUT_RACE:
        sh: go list ./... | grep -Ev '^reversi/(relay|wasm/e2e)(/|$)'
    cmds:
      - go test -timeout 20m {{.WITHOUT_RACE | catLines}}
      - CGO_ENABLED=1 go test -race -timeout 20m ./relay/...
      - CGO_ENABLED=1 go test -race -run 'Threads|Cancel|Spoil' ./engine/internal/search ./engine/internal/solver ./engine/ai

  test:vectors:
    desc: Test the vector kernels of WebAssembly against their plain twins, in Node.js
    deps: [setup:packages]
    vars:
      GO: env GOOS=js GOARCH=wasm $(cat static/cmd/bundle/vectors.env) go
      KERNELS: ./engine/internal/bitboard ./engine/internal/eval ./engine/internal/solver
    cmds:
      - "{{.GO}} vet {{.KERNELS}}"
      # A module has little room for its environment, so it gets none.
      - '{{.GO}} test -exec "env -i $(command -v node) $({{.GO}} env GOROOT)/lib/wasm/wasm_exec_node.js" {{.KERNELS}}'

  test:browser:
    desc: Run the tests in real browsers; go test flags go after --
    deps: [setup:axe]
    # The page is built by a child process, whose inputs Go's test cache cannot see.
    cmd: go test -count 1 -p 1 -timeout 45m ./wasm/e2e/... {{.CLI_ARGS}}

  # Only in CI, so that work on the page can be tested before its bundle is committed.
  test:bundle:
    internal: true
    status: ['test "${CI:-}" != true']
    cmd: go run ./static/cmd/bundle -check

  lint:
    desc: Check formatting, vet, build and lint, natively and for WebAssembly
    deps: [setup:linter]
    vars:
      PAGE:
        sh: >-
          GOOS=js GOARCH=wasm go list ./wasm/... | grep -Ev '^reversi/wasm/(e2e|internal/simulation)(/|$)' |
          GOOS=js GOARCH=wasm xargs go list -deps | sed -n 's|^reversi/|./|p'
    cmds:
      - cmd: |
          unformatted=$("$(go env GOROOT)/bin/gofmt" -l engine relay static wasm) || exit 1
          test -z "$unformatted" || { echo "Run gofmt -w on:" $unformatted >&2; exit 1; }
        silent: true
      - go build ./...
      - go vet ./...
      - "{{.LINTER}} run ./..."
      - GOOS=js GOARCH=wasm go build {{.PAGE | catLines}}
      - GOOS=js GOARCH=wasm go vet {{.PAGE | catLines}}
      - GOOS=js GOARCH=wasm {{.LINTER}} run {{.PAGE | catLines}}

  bench:
    desc: Measure the page in Chromium, then the engine
    deps: [setup:packages]
    cmds:
      - go test -run '^$' -bench . -benchtime 1x -timeout 30m ./wasm/e2e -args -patience 5m
      - go test -run '^$' -bench . -benchmem -timeout 30m ./engine/...

  release:
    desc: Pack archives and checksums into .build/release; VERSION=v1.0.0 names them
    vars:
      DESCRIBED:
        sh: git describe --tags --always --dirty 2>/dev/null || echo unreleased
    cmds:
      - go run ./static/cmd/bundle -check
      - go run ./static/cmd/release -version {{.VERSION | default .DESCRIBED | shellQuote}} {{.CLI_ARGS}}

  setup:
    desc: Install the tools that are missing
    cmds:
      - task: setup:packages
      - task: setup:axe
      - task: setup:linter

  setup:packages:
    internal: true
    cmd: bash .ci/install-packages

  setup:axe:
    internal: true
    deps: [setup:packages]
    status:
      - grep -qsF 'axe v{{.AXE_VERSION}}' .tools/node_modules/axe-core/axe.min.js
    cmd: >-
      npm install --prefix .tools --no-save --ignore-scripts --no-audit --no-fund axe-core@{{.AXE_VERSION}} ||
      { echo "Cannot install axe-core {{.AXE_VERSION}} with npm." >&2; exit 1; }

  setup:linter:
    internal: true
    status:
      - test "$({{.LINTER}} version --short)" = {{.LINTER_VERSION}}
    cmd: >-
      GOBIN="$PWD/.tools/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v{{.LINTER_VERSION}} ||
      { echo "Cannot install golangci-lint {{.LINTER_VERSION}} with go install." >&2; exit 1; }
