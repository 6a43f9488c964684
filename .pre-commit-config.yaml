# These use the tools in your activated environment, so the hooks and .ci/run always agree.
repos:
  - repo: local
    hooks:
      - {id: ruff-check, name: ruff check, entry: ruff check --fix, language: system, types: [python]}
      - {id: ruff-format, name: ruff format, entry: ruff format, language: system, types: [python]}
      - {id: mypy, name: mypy, entry: mypy, language: system, types: [python], pass_filenames: false}
      - id: import-linter
        name: direction of imports
        entry: lint-imports
        language: system
        types: [python]
        pass_filenames: false
