name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  publish:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu's Chromium and Firefox are snaps.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the packages' version
        run: |
          for folder in . packages/*; do
            version=$(node -p "require('./$folder/package.json').version")
            [ "v$version" = "$GITHUB_REF_NAME" ] || { echo "$folder is $version, not $GITHUB_REF_NAME"; exit 1; }
          done
      - name: Test and build
        run: |
          git config --global --add safe.directory '*'
          bash .ci/run
      # A token that can publish expires within 90 days. See Releasing in docs/maintainers/architecture.md.
      - name: Publish
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          for folder in packages/*; do
            (cd "$folder" && npm pkg set repository.type=git repository.directory="$folder" \
              repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" \
              homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY#readme" && npm publish)
          done
