# Publishes the static site to GitHub Pages. In the repository's Settings, under Pages, set Source to GitHub Actions.
# A new fork has had no push, so run it once by hand: Actions, Publish the site, Run workflow.
# To publish your own words, add options such as `--answers class.txt` to the command below.
# To give visitors a game's past answers, set the Actions variable LEXIGUESS_PAST_URL to the address of a dated list.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:
  schedule:
    - cron: "17 12 * * *" # yesterday ends in the last time zone at noon, UTC

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    if: github.event_name != 'schedule' || vars.LEXIGUESS_PAST_URL != ''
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
      - name: Fetch the past answers # if this fails, the site stays as it is
        if: vars.LEXIGUESS_PAST_URL != ''
        run: >-
          curl --fail --silent --show-error --location --proto =https --retry 3 --max-time 60 --max-filesize 4M
          --output "$RUNNER_TEMP/past" --url "$PAST_URL"
        env:
          PAST_URL: ${{ vars.LEXIGUESS_PAST_URL }}
      - run: lexiguess site "$RUNNER_TEMP/site" --seed "$SEED" ${PAST_URL:+--past "$RUNNER_TEMP/past"}
        env:
          PAST_URL: ${{ vars.LEXIGUESS_PAST_URL }}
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
