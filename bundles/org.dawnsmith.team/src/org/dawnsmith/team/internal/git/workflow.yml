# Checks the mod, runs its mission tests and lists its changes by object. None of this needs the game.
name: Dawnsmith

on:
  push:
    branches: ['**']
  pull_request:

permissions:
  contents: read
  pull-requests: read

env:
  PROJECT: @PROJECT@
  # Where Dawnsmith comes from: the address of its Linux archive (.tar.gz), or of a Git repository of
  # its sources. A repository variable named DAWNSMITH_FROM takes precedence.
  DEFAULT_FROM: @SOURCE@
  # The run fails with any other version. Change this when the team upgrades.
  DAWNSMITH_VERSION: @VERSION@
  # The jars of the plugins that the project's dawnsmith.json names. Those in this folder of the
  # repository are installed, and those at the addresses in the repository variable
  # DAWNSMITH_PLUGINS_FROM, which spaces separate.
  PLUGIN_FOLDER: .github/dawnsmith-plugins
  # Mission tests need a copy of the game's bin/x64/Sunrise/sdk/lua, and of its scripts/lib if the mod
  # uses that. They are at sdk/lua and scripts/lib in this folder of the repository, or in the .tar.gz
  # at the address in the secret SUNRISE_FROM.
  SUNRISE_FOLDER: .github/sunrise

jobs:
  check:
    # A pull request from a branch of this repository has had its run, for the push.
    if: github.event_name == 'push' || github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          lfs: true
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/dawnsmith
          key: dawnsmith-${{ env.DAWNSMITH_VERSION }}-${{ vars.DAWNSMITH_FROM || env.DEFAULT_FROM }}
      - name: Get Dawnsmith
        env:
          DAWNSMITH_FROM: ${{ vars.DAWNSMITH_FROM }}
        run: |
          from=${DAWNSMITH_FROM:-$DEFAULT_FROM}
          home=$RUNNER_TEMP/dawnsmith
          if [ -z "$from" ]; then
            echo "::error::Set the repository variable DAWNSMITH_FROM to the address of Dawnsmith's Linux archive or Git repository."
            exit 1
          elif [ -d "$home" ]; then
            echo "Dawnsmith came from the cache."
          elif [[ $from == *.tar.gz ]]; then
            curl --fail --silent --show-error --location --output "$home.tar.gz" --url "$from"
            mkdir "$home"
            tar -xzf "$home.tar.gz" -C "$home"
          else
            # The version's tag, or else the default branch while that still has this version.
            tag=$(git ls-remote --tags --refs -- "$from" "v$DAWNSMITH_VERSION")
            git clone --quiet --depth 1 ${tag:+--branch "v$DAWNSMITH_VERSION"} -- "$from" "$home-sources"
            "$home-sources/dawnsmith" --version # This builds it.
            mv "$home-sources/.build/product" "$home"
          fi
          launcher=$(find "$home" -maxdepth 2 -type f -name dawnsmith | head -n 1)
          found=$("${launcher:?there is no dawnsmith launcher in $from}" --version)
          if [[ -n $DAWNSMITH_VERSION && $found. != "Dawnsmith $DAWNSMITH_VERSION."* ]]; then
            echo "::error::DAWNSMITH_VERSION in this workflow is $DAWNSMITH_VERSION, but its source gives $found."
            exit 1
          fi
          dirname "$launcher" >>"$GITHUB_PATH"
      - name: Install the plugins
        env:
          DAWNSMITH_PLUGINS_FROM: ${{ vars.DAWNSMITH_PLUGINS_FROM }}
        run: |
          for jar in "$PLUGIN_FOLDER"/*.jar; do
            if [ -f "$jar" ]; then dawnsmith plugin install "$jar"; fi
          done
          set -f
          for from in ${DAWNSMITH_PLUGINS_FROM//$'\r'/}; do
            curl --fail --silent --show-error --location --output "$RUNNER_TEMP/plugin.jar" --url "$from"
            dawnsmith plugin install "$RUNNER_TEMP/plugin.jar"
          done
          unmet=$(dawnsmith plugins --json --project "$PROJECT" | jq --raw-output '[.needed[] | select(.met | not) | "\(.id) \(.version)"] | join(", ")')
          if [ -n "$unmet" ]; then
            echo "::error::The project needs $unmet. Commit each jar in $PLUGIN_FOLDER, or put its address in the repository variable DAWNSMITH_PLUGINS_FROM."
            exit 1
          fi
      # The site merges by lines, and its Squash and Rebase buttons leave no trace of the branch in Git.
      # Shown as the merge that it was, the check can repeat it by meaning.
      - name: Trace a squashed or rebased pull request
        if: github.event_name == 'push'
        env:
          GH_TOKEN: ${{ github.token }}
          BEFORE: ${{ github.event.before }}
        run: |
          if git rev-parse --quiet --verify HEAD^2 >/dev/null || ! git merge-base --is-ancestor "$BEFORE" HEAD 2>/dev/null; then
            exit 0
          fi
          head=$(git rev-parse HEAD)
          pulls=$(gh api "repos/$GITHUB_REPOSITORY/commits/$head/pulls")
          number=$(jq --arg head "$head" --arg branch "$GITHUB_REF_NAME" '
            first(.[] | select(.merged_at and .base.ref == $branch and .merge_commit_sha == $head and .head.sha != $head) | .number)' <<<"$pulls")
          if [ -n "$number" ]; then
            git fetch --quiet origin "pull/$number/head"
            git replace --graft "$head" "$BEFORE" FETCH_HEAD
            echo "If the check blames this merge, run these in a clone, then dawnsmith resolve, and commit:"
            echo "git fetch origin pull/$number/head && git replace --graft $head $BEFORE FETCH_HEAD"
          fi
      - name: Check
        run: |
          status=0
          dawnsmith check --no-game --json --project "$PROJECT" >"$RUNNER_TEMP/check.json" || status=$?
          jq --raw-output --arg root "$(pwd -P)/" --arg manifest "$PROJECT/sunrise.project.json" '
            def text: ltrimstr($root) | ltrimstr("./") | gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");
            def place: "file=\(.file // $manifest | text | gsub(":"; "%3A") | gsub(","; "%2C")),line=\(.line // 1)";
            (.problems[]?, .error // empty | "::\(.severity // "error") \(place)::\(.message | text)"),
            (.skipped[]? | "Not checked: \(.)")' "$RUNNER_TEMP/check.json"
          exit "$status"
      - name: Run the mission tests
        env:
          SUNRISE_FROM: ${{ secrets.SUNRISE_FROM }}
        run: |
          if ! (cd "$PROJECT" && find . -iname '*.lua' | grep -E '^\./(scripts/(.*/)?)?tests/' >/dev/null); then
            echo "The project has no mission tests."
            exit 0
          elif [ -n "$SUNRISE_FROM" ]; then
            SUNRISE_FOLDER=$RUNNER_TEMP/sunrise
            curl --fail --silent --show-error --location --output "$SUNRISE_FOLDER.tar.gz" --url "$SUNRISE_FROM"
            mkdir "$SUNRISE_FOLDER"
            tar -xzf "$SUNRISE_FOLDER.tar.gz" -C "$SUNRISE_FOLDER"
          elif [ ! -d "$SUNRISE_FOLDER" ]; then
            echo "::error::The mission tests cannot run. Commit the game's sdk/lua as $SUNRISE_FOLDER/sdk/lua, or set the secret SUNRISE_FROM, which a fork's pull request does not get."
            exit 1
          fi
          status=0
          dawnsmith test --json --sdk "$SUNRISE_FOLDER" --project "$PROJECT" >"$RUNNER_TEMP/tests.json" || status=$?
          jq --raw-output --arg root "$(pwd -P)/" '
            def text: ltrimstr($root) | gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");
            def place: "file=\(.file | text | gsub(":"; "%3A") | gsub(","; "%2C")),line=\(.line)";
            (.error // empty | "::error::\(.message | text)"),
            (.tests[]? | .name as $name | .failure // empty
              | "::error \(place)::\(["\($name): \(.message)"] + .trace[-40:] | join("\n") | text)"),
            (select(.tests) | "\(.passed) passed, \(.failed) failed.")' "$RUNNER_TEMP/tests.json"
          exit "$status"
      - name: List the changes
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          # A branch's first push, or a forced one, has no earlier commit here to compare with.
          for base in "$BASE" "origin/$DEFAULT_BRANCH"; do
            if git merge-base "$base" HEAD >/dev/null 2>&1; then
              dawnsmith diff "$base...HEAD" --markdown --project "$PROJECT" >>"$GITHUB_STEP_SUMMARY"
              break
            fi
          done
