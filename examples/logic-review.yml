# A GitHub Actions workflow for a repository of logic data; copy it to .github/workflows/.
# Set the repository variable SMTROID_DEB_URL to where you keep smtroid's Debian package.
name: Logic review
on: pull_request
permissions:
  contents: read
  security-events: write
jobs:
  review:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      PACKAGE: ${{ vars.SMTROID_DEB_URL }}
    steps:
      - name: Install smtroid
        run: |
          apt-get update && apt-get install -y ca-certificates curl git
          curl --fail --location --output /tmp/smtroid.deb "$PACKAGE"
          apt-get install -y /tmp/smtroid.deb
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      # Status 1 only means that there are findings.
      - name: Show what the change does
        run: smtroid diff ".@$BASE" . --format markdown >> "$GITHUB_STEP_SUMMARY" || [ $? -eq 1 ]
      - name: Note the findings that the base already has
        run: smtroid audit --data ".@$BASE" --format json > /tmp/baseline.json || [ $? -eq 1 ]
      - name: Fail on new findings
        run: smtroid audit --data . --baseline /tmp/baseline.json --format sarif > audit.sarif
      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() && hashFiles('audit.sarif') != '' }}
        with:
          sarif_file: audit.sarif
