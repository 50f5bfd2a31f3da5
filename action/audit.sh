#!/usr/bin/env bash
# Audits once, and writes the log, the SARIF, the job summary and the outputs. The exit code is the audit's.
set -euo pipefail

readonly MAX_SUMMARY_BYTES=1000000
reports=$(mktemp -d "$RUNNER_TEMP/toolward.XXXXXX")
arguments=(
  audit --no-ask "--fail-on=$INPUT_FAIL_ON"
  --also "sarif=$reports/toolward.sarif" --also "json=$reports/toolward.json" --also "markdown=$reports/summary.md"
)

add_switch() {
  case $2 in
    true | True | TRUE) arguments+=("--$1") ;;
    false | False | FALSE | "") ;;
    *)
      echo "::error::The input $1 takes true or false."
      exit 64
      ;;
  esac
}

add_switch spawn "$INPUT_SPAWN"
add_switch network "$INPUT_NETWORK"
add_switch health "$INPUT_HEALTH"
add_switch strict "$INPUT_STRICT"
if [ -n "$INPUT_CONFIG" ]; then arguments+=("--config=$INPUT_CONFIG"); fi
if [ -n "$INPUT_BASELINE" ]; then arguments+=("--baseline=$INPUT_BASELINE"); fi
paths=()
while read -r path; do
  if [ -n "$path" ]; then paths+=("$path"); fi
done <<<"$INPUT_PATH"
if [ -n "$INPUT_TOKEN" ]; then export GITHUB_TOKEN=${GITHUB_TOKEN:-${GH_TOKEN:-$INPUT_TOKEN}}; fi

# An upload closes the alerts of its category that it lacks, so audits of different things need their own.
audited="${paths[*]:-.}|${INPUT_SPAWN:-false}|${INPUT_NETWORK:-false}|${INPUT_HEALTH:-false}|$INPUT_CONFIG"
if [ -n "$INPUT_CATEGORY" ]; then
  category=${INPUT_CATEGORY//[$'\r\n']/}
elif [ "$audited" = ".|false|false|false|" ]; then
  category=toolward
else
  category=toolward-$(printf %s "$audited" | cksum | cut -d ' ' -f 1)
fi

# The report quotes servers and configs, whose text must not act as a workflow command.
token=$(node -p 'crypto.randomUUID()')
echo "::stop-commands::$token"
status=0
node "$(dirname "$0")/../dist/cli.cjs" "${arguments[@]}" -- "${paths[@]:-.}" 2>&1 || status=$?
echo "::$token::"

if [ -f "$reports/summary.md" ]; then
  # GitHub drops a summary of over 1 MiB altogether.
  head -c "$MAX_SUMMARY_BYTES" "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
  {
    echo "verdict=$(node -p 'require(process.argv[1]).verdict' "$reports/toolward.json")"
    echo "sarif-file=$reports/toolward.sarif"
    echo "json-file=$reports/toolward.json"
    echo "category=$category"
  } >>"$GITHUB_OUTPUT"
fi
exit "$status"
