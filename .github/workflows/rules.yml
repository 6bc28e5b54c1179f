# Safe for pull requests from forks: it has no secrets, and may only read.
name: Rules

on: pull_request

permissions:
  contents: read

concurrency:
  group: rules-${{ github.ref }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2 # the pull request merged into its base, and that base, HEAD~1
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Rulebinder
        id: install
        run: python -m pip install --quiet -c constraints.txt -e .
      - name: Check the rules
        run: rulebinder check --format github
      - name: Check that no public name has gone
        run: |
          if [ -f surface.txt ]; then
            rulebinder surface --check --since HEAD~1 --format github
          fi
      - name: Say what changes
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: |
          rulebinder diff HEAD~1 HEAD --format markdown >> "$GITHUB_STEP_SUMMARY" ||
            echo "The rules cannot be compared, because one version has an error." >> "$GITHUB_STEP_SUMMARY"
      - name: Build the site
        run: rulebinder build --only site
      - name: Upload a preview
        uses: actions/upload-artifact@v7
        with:
          name: site-preview
          path: build/site
          if-no-files-found: error
          retention-days: 14
