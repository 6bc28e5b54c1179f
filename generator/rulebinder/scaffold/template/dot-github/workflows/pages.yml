# Needs Settings → Pages → Source set to GitHub Actions. The job that builds may only read.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A contributor's fork publishes only when its owner asks.
    if: ${{ !github.event.repository.fork || github.event_name == 'workflow_dispatch' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Rulebinder
        run: python -m pip install --quiet -r requirements.txt
      - uses: actions/configure-pages@v6
        id: pages
      - name: Fill in the addresses that project.yaml leaves out
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          file=rules/project.yaml
          if [ -f rules/project.yml ]; then file=rules/project.yml; fi
          fill() { grep -qs "^$1:" "$file" || printf '\n%s: %s\n' "$1" "$2" >> "$file"; }
          fill site_url "$SITE_URL"
          fill repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Build the site
        run: rulebinder build --only site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deploy
