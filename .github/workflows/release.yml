# A tag such as v0.1.0 becomes a release, and its site goes to GitHub Pages. contributing/releasing.md has the one-time settings.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Check the tag against the version
        run: scripts/check-tag "$GITHUB_REF_NAME"
      - run: make lint
      - run: make test
      - run: make test-install
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist/steplab-*
          if-no-files-found: error

  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: sha256sum steplab-* > SHA256SUMS
      - name: Attach the files that were tested
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # The release exists already if the tag was made on GitHub's release page, or this job is run again.
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber steplab-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes steplab-* SHA256SUMS
          fi

  pages:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - id: pages
        uses: actions/configure-pages@v6
      # Built again, because this copy names its own address for social sites, and the released files must not.
      - run: make build
        env:
          STEPLAB_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v5
