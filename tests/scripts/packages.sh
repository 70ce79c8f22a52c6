#!/usr/bin/env bash
# Tries a .deb, find_package and FetchContent as a user would, in a folder outside the checkout.
set -euo pipefail
deb=$(realpath "${1:?usage: packages.sh DEB}")
checkout=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$checkout/examples" .
usr=$scratch/unpacked/usr

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Each takes what is checked, the text found, and the text expected.
same() { [[ $2 == "$3" ]] || fail "$1: expected '$3', found '$2'"; }
contains() { [[ $2 == *"$3"* ]] || fail "$1: no '$3' in: $2"; }

quietly() { "$@" >log 2>&1 || fail "$*"$'\n'"$(cat log)"; }

check_command() {
  local sendmore=$usr/bin/sendmore
  contains solve "$("$sendmore" 'SEND + MORE = MONEY')" 10652
  same generate "$("$sendmore" generate --theme greek --addends 2 --total THETA)" \
    'GAMMA + SIGMA = THETA'
  same version "$("$sendmore" --version)" "sendmore $(dpkg-deb --field "$deb" Version)"
  contains dependencies "$(dpkg-deb --field "$deb" Depends)" libutf8proc-dev
  contains copyright "$(cat "$usr/share/doc/sendmore/copyright")" 'MIT License'
}

check_man_page() {
  local page commands command flag
  page=$(MANWIDTH=80 man --warnings=w -l "$usr/share/man/man1/sendmore.1.gz" 2>warnings)
  same 'warnings of groff' "$(cat warnings)" ''
  commands=$("$usr/bin/sendmore" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
  contains 'commands in the help' "$commands" generate
  for command in $commands; do
    contains 'man page' "$page" $'\n   '"$command"$'\n'
    for flag in $("$usr/bin/sendmore" "$command" --help | grep -o -- '--[a-z][a-z-]*'); do
      contains "man page of $command" "$page" "$flag"
    done
  done
}

# Types lines, each with a Tab at its end, into an interactive shell. Prints what they became.
complete_in() {
  local shell=$1 start load
  shift
  if [[ $shell == bash ]]; then
    start='bash --norc --noprofile -i'
    load="source '$usr/share/bash-completion/completions/sendmore'"
  else
    start='zsh -f -i'
    load="fpath=('$usr/share/zsh/vendor-completions' \$fpath); autoload compinit; compinit -u -D"
  fi
  : >completed
  {
    printf '%s\n' "$load" 'sendmore() { echo "$*" >>completed; }'
    printf 'sendmore %s\t\n' "$@"
    echo exit
  } | HOME=$scratch TERM=xterm quietly timeout 120 script -qec "$start" /dev/null
  cat completed
}

check_completion() {
  local typed=() expected=() start rest
  touch 'my puzzles.txt'
  # What is typed, and what Tab adds.
  while IFS='|' read -r start rest; do
    typed+=("$start")
    expected+=("$start$rest")
  done <<'CASES'
gen|erate
--leading|-zeros
--count --strategy forw|ard-checking
solve --key 9|-0
explain --mark|down
explain --maxim|
hint A+B=C --stre|ngth
generate --theme plan|ets
generate --theme=plan|ets
generate --numbers z|h
generate --form long-d|ivision
generate --key 1|-0
generate --words my| puzzles.txt
generate --total my|
check -f my| puzzles.txt
export --to pyt|hon
worksheet --paper l|etter
compare --order random,sm|allest-domain
CASES
  diff <(printf '%s\n' "${expected[@]}") <(complete_in "$1" "${typed[@]}") ||
    fail "completion in $1"
}

# Takes an example's name, then options for CMake. Builds it in the folder of that name, and runs it.
check_example() {
  local name=$1
  shift
  quietly cmake -S "examples/$name" -B "$name" -G Ninja "$@"
  quietly cmake --build "$name" --parallel "${JOBS:-2}"
  same "$name" "$("$name/solve")" '9567 + 1085 = 10652, so M is 1
25 with leading zeros
GAMMA + SIGMA = THETA'
}

check_find_package() {
  check_example library -DCMAKE_PREFIX_PATH="$usr"
  contains 'the package found' "$(grep ^sendmore_DIR: library/CMakeCache.txt)" "=$usr/"
}

check_fetch_content() {
  # A repository of the files as they are now, committed or not.
  git init --quiet --bare --initial-branch=main sendmore.git
  local git=(git -C "$checkout" --git-dir="$scratch/sendmore.git" --work-tree=.)
  "${git[@]}" add --all
  "${git[@]}" -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet --message=Test

  # With no build type nothing is optimised, which is the quickest to build.
  unset CMAKE_BUILD_TYPE CXXFLAGS
  check_example fetch-content -DSENDMORE_URL="file://$scratch/sendmore.git" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON

  same "the parent's build type" "$(grep ^CMAKE_BUILD_TYPE: fetch-content/CMakeCache.txt)" \
    CMAKE_BUILD_TYPE:STRING=
  local compile
  compile=$(grep '"command".*/solve\.dir/' fetch-content/compile_commands.json)
  [[ ! $compile =~ \ -[DOWf] ]] || fail "the parent was given flags: $compile"
  quietly cmake --install fetch-content --prefix installed
  same 'what the parent installs' "$(find installed -type f)" installed/bin/solve
}

dpkg-deb -x "$deb" unpacked
for check in command man_page 'completion bash' 'completion zsh' find_package fetch_content; do
  SECONDS=0
  # shellcheck disable=SC2086
  check_$check
  echo "ok: $check ($SECONDS s)"
done
