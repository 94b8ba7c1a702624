# Keeps a daily site a month ahead on GitHub Pages. Copy it to .github/workflows/ in a repository of
# your own, and then, in that repository's settings:
#
# - under Pages, choose GitHub Actions as the source;
# - add a variable LETTERLOOM with what pip should install: the address of a Linux wheel for
#   Python 3.13, or git+ADDRESS@TAG of letterloom's repository.
name: Publish the site

on:
  schedule:
    - cron: "17 4 * * 1"
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write
  id-token: write
  pages: write

concurrency: site

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v5
      - run: pip install "${LETTERLOOM:?add the repository variable LETTERLOOM}"
        env:
          LETTERLOOM: ${{ vars.LETTERLOOM }}
      - run: letterloom publish site --ahead 31 --address "$ADDRESS/"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: letterloom proof site --days 31 --flagged
      - name: Keep the folder, which is the site's memory
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add site
          git diff --cached --quiet || git commit --message "Publish the coming days"
          git push
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
