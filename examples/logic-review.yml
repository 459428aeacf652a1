# A GitHub Actions workflow for a repository of logic data; copy it to .github/workflows/.
# Set the repository variable SMTROID_DEB_URL to where you keep smtroid's Debian package.
name: Logic review
on:
  pull_request:
  # Code scanning compares a pull request with its base, so that must have been analysed too.
  push:
    branches: [main, master, Dev]
permissions:
  actions: read
  contents: read
  security-events: write
jobs:
  review:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
      PACKAGE: ${{ vars.SMTROID_DEB_URL }}
    steps:
      - name: Install smtroid
        run: |
          apt-get update && apt-get install -y ca-certificates curl git
          curl --fail --location --output /tmp/smtroid.deb "$PACKAGE"
          apt-get install -y /tmp/smtroid.deb
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      # A new branch, or one that was pushed by force, has no earlier commit to compare with.
      - name: Choose the base
        run: git tag --force review-base "$BASE^{commit}" || git tag --force review-base HEAD
      # Whatever its status, the audit goes on: 1 is a change, 2 bad input, and 3 something unsettled.
      - name: Show what the change does
        run: |
          smtroid diff .@review-base . --format markdown >> "$GITHUB_STEP_SUMMARY" ||
            echo "smtroid diff ended with status $?"
      # A base that cannot be read excuses nothing.
      - name: Note the findings that the base already has
        run: |
          smtroid audit --data .@review-base --format json > "$RUNNER_TEMP/baseline.json" ||
            [ $? -ne 2 ] || echo '{"results": []}' > "$RUNNER_TEMP/baseline.json"
      - name: Fail on new findings
        run: |
          smtroid audit --data . --baseline "$RUNNER_TEMP/baseline.json" --new-only \
            --format sarif > audit.sarif || { status=$?; [ -s audit.sarif ] || rm audit.sarif; exit "$status"; }
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() && hashFiles('audit.sarif') != '' }}
        with:
          sarif_file: audit.sarif
