- id: toolward
  name: Audit MCP configs with Toolward
  description: Checks the repository's MCP configs and skills. It starts and contacts nothing.
  entry: toolward audit . --no-ask
  language: node
  # Servers are checked together, and Toolward knows best which files declare them.
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: "3.2.0"
