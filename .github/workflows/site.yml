# Publishes this project's own daily site on GitHub Pages, at https://OWNER.github.io/REPOSITORY/.
# To turn it on, choose GitHub Actions as the source under Pages in the repository's settings.
#
# The site and its private folder are kept on the branch `site`, so that a day never changes once it
# is out. Anyone who reads that branch can work out the days to come. To keep them secret, use
# docs/publish-site.yml in a repository of its own.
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
        run: |
          exists=$(git ls-remote --heads origin site)
          if [[ $exists ]]; then
            git fetch --depth 1 origin site:site
            git switch site
          else
            git switch --orphan site
          fi
          letterloom publish site --address "$ADDRESS/"
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add --force site site.private
          git diff --cached --quiet || git commit --message "Release the days that are due"
          git push origin site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
