# Publishes the static site to GitHub Pages. In the repository's Settings, under Pages, set Source to GitHub Actions.
# A new fork has had no push, so run it once by hand: Actions, Publish the site, Run workflow.
# To publish your own words, add options such as `--answers class.txt` to the command below.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: pip install .
      - run: lexiguess site "$RUNNER_TEMP/site" --seed "$SEED"
        env:
          SEED: ${{ vars.LEXIGUESS_SEED }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
