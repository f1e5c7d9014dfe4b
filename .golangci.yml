version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocognit
    - intrange
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
    # Data flows one way: text -> format -> puzzle -> genre -> rule -> model -> engine. Imports follow it.
    depguard:
      rules:
        download:
          files: ["**/solver/**", "**/internal/**", "**/wasm/**", "!$test", "!**/testkit/**", "!**/internal/manual/**", "!**/ruletest/**", "!**/cmd/**"]
          deny:
            - { pkg: encoding/json, desc: "adds a tenth to the download; use jsontree" }
            - { pkg: regexp, desc: too large for the download }
            - { pkg: net, desc: too large for the download }
            - { pkg: text/template, desc: too large for the download }
            - { pkg: html, desc: too large for the download }
            - { pkg: log, desc: too large for the download }
            - { pkg: math/big, desc: too large for the download }
            - { pkg: golang.org/x/text, desc: too large for the download }
        javascript:
          files: ["$all", "!**/wasm/**"]
          deny:
            - { pkg: syscall/js, desc: only wasm/ touches JavaScript }
        engine:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: strict
          allow: [$gostd]
        puzzle:
          files: ["**/solver/puzzle/**", "**/internal/board/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/inkling-solver/inkling/internal/jsontree
            - github.com/inkling-solver/inkling/internal/spelling
            - github.com/inkling-solver/inkling/solver/puzzle
        formats:
          files: ["**/internal/format/**", "**/internal/draw/**", "!$test"]
          deny:
            - { pkg: github.com/inkling-solver/inkling/solver/internal/engine, desc: formats know nothing of solving }
            - { pkg: github.com/inkling-solver/inkling/solver/internal/model, desc: formats know nothing of solving }
            - { pkg: github.com/inkling-solver/inkling/solver/internal/rule, desc: formats know nothing of solving }
            - { pkg: github.com/inkling-solver/inkling/solver/internal/genre, desc: formats know nothing of solving }
            - { pkg: github.com/inkling-solver/inkling/solver/internal/search, desc: formats know nothing of solving }
        rules:
          files: ["**/internal/model/**", "**/internal/rule/**", "!$test", "!**/ruletest/**"]
          deny:
            - { pkg: github.com/inkling-solver/inkling/solver/internal/genre, desc: a rule serves any genre }
            - { pkg: github.com/inkling-solver/inkling/solver/internal/search, desc: a rule serves any search }
        solving:
          files: ["**/internal/model/**", "**/internal/rule/**", "**/internal/genre/**", "**/internal/search/**", "**/internal/explain/**", "**/internal/compose/**", "!$test"]
          deny:
            - { pkg: github.com/inkling-solver/inkling/solver/internal/format, desc: solving knows nothing of formats }
            - { pkg: github.com/inkling-solver/inkling/solver/internal/draw, desc: solving knows nothing of drawing }
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
