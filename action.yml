name: Toolward
description: Audit the MCP servers that a repository configures, with SARIF and a job summary.
branding:
  icon: shield
  color: blue

inputs:
  path:
    description: Config files or project folders, one a line.
    default: .
  fail-on:
    description: The least severity that fails the job (critical, high, medium, low, info or none).
    default: high
  spawn:
    description: Start the local servers. This runs the commands in the repository's configs.
    default: "false"
  network:
    description: Contact the remote servers.
    default: "false"
  health:
    description: Ask registries and advisory databases about the packages.
    default: "false"
  strict:
    description: Fail when anything could not be checked.
    default: "false"
  config:
    description: A policy file to use in place of toolward.config.json.
    default: ""
  baseline:
    description: An earlier JSON report. Only the findings that it lacks fail the job.
    default: ""
  upload-sarif:
    description: Send the findings to code scanning. Needs the permission security-events write.
    default: "false"
  category:
    description: The category in code scanning. By default each choice of paths, switches and policy has its own.
    default: ""
  token:
    description: The token with which health asks GitHub. It is passed on only when health is true.
    default: ${{ github.token }}

outputs:
  verdict:
    description: risky, caution, healthy or unknown.
    value: ${{ steps.audit.outputs.verdict }}
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.audit.outputs.sarif-file }}
  json-file:
    description: The path of the JSON report.
    value: ${{ steps.audit.outputs.json-file }}
  category:
    description: The category for an upload of the SARIF report.
    value: ${{ steps.audit.outputs.category }}

runs:
  using: composite
  steps:
    - name: Build Toolward
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/build.sh"
    - name: Audit
      id: audit
      shell: bash
      # Inputs travel as variables, so that no shell ever reads them as code.
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_SPAWN: ${{ inputs.spawn }}
        INPUT_NETWORK: ${{ inputs.network }}
        INPUT_HEALTH: ${{ inputs.health }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CATEGORY: ${{ inputs.category }}
        INPUT_TOKEN: ${{ inputs.health == 'true' && inputs.token || '' }}
      run: bash "$GITHUB_ACTION_PATH/action/audit.sh"
    - name: Upload the findings
      if: ${{ !cancelled() && inputs.upload-sarif == 'true' && steps.audit.outputs.sarif-file != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.audit.outputs.sarif-file }}
        category: ${{ steps.audit.outputs.category }}
