# Publishes this project's own daily site on GitHub Pages, at https://OWNER.github.io/REPOSITORY/.
# To turn it on, in the repository's settings, choose GitHub Actions as the source under Pages, and
# add a long random passphrase as the secret LETTERLOOM_KEY.
#
# The site is kept on the branch `site`, so that a day never changes once it is out. Its private
# folder is kept there too, locked with that passphrase.
name: Site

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
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install .
      - name: Release the days that are due
        shell: bash
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          KEY: ${{ secrets.LETTERLOOM_KEY }}
        run: |
          : "${KEY:?add the repository secret LETTERLOOM_KEY}"
          exists=$(git ls-remote --heads origin site)
          if [[ $exists ]]; then
            git fetch --depth 1 origin site:site
            git switch site
            openssl enc -d -aes-256-cbc -pbkdf2 -pass env:KEY -in private.enc | tar xz
          else
            git switch --orphan site
          fi
          letterloom publish site --address "$ADDRESS/"
          tar cz site.private | openssl enc -aes-256-cbc -pbkdf2 -pass env:KEY -out private.enc
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add --force site private.enc
          git commit --message "Release the days that are due"
          git push origin site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
