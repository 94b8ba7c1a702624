# Releases a site's days on GitHub Pages, each shortly before it begins. The repository may be public:
# it holds the site as visitors get it, and the private folder only in encrypted form.
#
# 1. Copy this file to .github/workflows/ in a repository of your own, and run
#    `letterloom publish site` there.
# 2. Put a long random passphrase in the variable KEY, and lock the private folder with it:
#
#      tar cz site.private | openssl enc -aes-256-cbc -pbkdf2 -pass env:KEY -out private.enc
#
# 3. In the repository's settings:
#    - under Pages, choose GitHub Actions as the source;
#    - add the passphrase as the secret LETTERLOOM_KEY;
#    - add a variable LETTERLOOM with what pip should install: git+ADDRESS@COMMIT of letterloom's
#      repository, or the address of a Linux wheel for Python 3.13.
# 4. `git add --force site private.enc`, commit and push.
#
# To proof or change days, pull, work on your own computer, and repeat steps 2 and 4.
name: Publish the site

on:
  schedule:
    - cron: "17 10 * * *" # a day first begins at 10:00 UTC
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
        uses: actions/configure-pages@v6
      - run: pip install "${LETTERLOOM:?add the repository variable LETTERLOOM}"
        env:
          LETTERLOOM: ${{ vars.LETTERLOOM }}
      - name: Release the days that are due
        shell: bash
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          KEY: ${{ secrets.LETTERLOOM_KEY }}
        run: |
          openssl enc -d -aes-256-cbc -pbkdf2 -pass env:KEY -in private.enc | tar xz
          letterloom publish site --address "$ADDRESS/"
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add --force site
          git diff --cached --quiet || git commit --message "Release the days that are due"
          git push
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
