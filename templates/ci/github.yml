# Tests the agent when it or its sources change, and deploys only after the gate has passed.
# Mend the four places marked EDIT. Commit casemill.yaml and evals/, with at least one version.
name: casemill

on:
  # EDIT: the agent's code and the sources, here and under push.
  pull_request:
    paths: ['agent/**', 'docs/**', 'data/**', 'casemill.yaml', 'evals/**', 'templates/**', '.github/workflows/**']
  push:
    branches: [main]
    paths: ['agent/**', 'docs/**', 'data/**', 'casemill.yaml', 'evals/**', 'templates/**', '.github/workflows/**']
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: casemill-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    defaults:
      run:
        working-directory: '.'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      # EDIT: set the repository variable CASEMILL_PACKAGE to the path or URL of the tarball that `npm pack` makes.
      - name: Install casemill
        env:
          PACKAGE: ${{ vars.CASEMILL_PACKAGE }}
        run: npm install --global "${PACKAGE:?Set the repository variable CASEMILL_PACKAGE}"

      # EDIT: start this commit's agent, or deploy it to staging, where agent.target in casemill.yaml points.

      - name: Check that the cases still fit the sources
        run: casemill check

      - name: Ask the agent, and score its answers
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          DATABRICKS_HOST: ${{ vars.DATABRICKS_HOST }}
          DATABRICKS_TOKEN: ${{ secrets.DATABRICKS_TOKEN }}
        # Exit 3 is an incomplete run, which the gate reports. The gate is given this run's id, so that a run
        # that never started can't pass on an older one.
        run: |
          casemill run --json > "$RUNNER_TEMP/run.json" || [ $? -eq 3 ] || { cat "$RUNNER_TEMP/run.json"; exit 1; }
          run=$(jq --exit-status --raw-output .run "$RUNNER_TEMP/run.json") || { cat "$RUNNER_TEMP/run.json"; exit 1; }
          echo "RUN=$run" >> "$GITHUB_ENV"

      # To fail on a drop too, commit the run of your last release and set the variable CASEMILL_BASELINE to its id.
      - name: Gate
        env:
          BASELINE: ${{ vars.CASEMILL_BASELINE }}
          CASEMILL_WEBHOOK_URL: ${{ secrets.CASEMILL_WEBHOOK_URL }}
        run: >-
          casemill gate "$RUN" ${BASELINE:+--baseline "$BASELINE"}
          --junit "$RUNNER_TEMP/casemill/gate.xml" --markdown "$GITHUB_STEP_SUMMARY"

      - name: Keep the run and its report
        if: ${{ !cancelled() && env.RUN }}
        run: |
          casemill report "$RUN" --out "$RUNNER_TEMP/casemill/report.html"
          cp -r evals/*/runs/"$RUN" "$RUNNER_TEMP/casemill/"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && env.RUN }}
        with:
          name: casemill
          path: ${{ runner.temp }}/casemill

  deploy:
    needs: gate
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    # To wait for an approval as well, give this environment required reviewers in the repository's settings.
    environment: production
    steps:
      - uses: actions/checkout@v4
      # EDIT: your own command.
      - run: echo "Put your deploy command here." && exit 1
