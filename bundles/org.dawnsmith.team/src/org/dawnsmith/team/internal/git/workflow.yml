# Checks the mod and lists its changes by object. Neither needs the game.
name: Dawnsmith

on: [push, pull_request]

permissions:
  contents: read

env:
  PROJECT: @PROJECT@
  # Where Dawnsmith comes from: the address of its Linux archive (.tar.gz), or of a Git repository of
  # its sources. A repository variable named DAWNSMITH_FROM takes precedence.
  DEFAULT_FROM: @SOURCE@

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - name: Get Dawnsmith
        env:
          DAWNSMITH_FROM: ${{ vars.DAWNSMITH_FROM }}
        run: |
          from=${DAWNSMITH_FROM:-$DEFAULT_FROM}
          home=$RUNNER_TEMP/dawnsmith
          case $from in
            '')
              echo "::error::Set the repository variable DAWNSMITH_FROM to the address of Dawnsmith's Linux archive or Git repository."
              exit 1 ;;
            *.tar.gz)
              mkdir -p "$home"
              curl --fail --silent --show-error --location --output "$home.tar.gz" --url "$from"
              tar -xzf "$home.tar.gz" -C "$home" ;;
            *)
              git clone --quiet --depth 1 -- "$from" "$home" ;;
          esac
          launcher=$(find "$home" -maxdepth 2 -type f -name dawnsmith | head -n 1)
          dirname "${launcher:?there is no dawnsmith launcher in $from}" >>"$GITHUB_PATH"
      - name: Check
        run: dawnsmith check --no-game --project "$PROJECT"
      - name: List the changes
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          # The first push of a branch has no earlier commit to compare with.
          if git cat-file -e "$BASE^{commit}" 2>/dev/null; then
            dawnsmith diff "$BASE" HEAD --markdown --project "$PROJECT" >>"$GITHUB_STEP_SUMMARY"
          fi
