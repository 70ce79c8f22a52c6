// The files of `generate --output`, and `join`.

#include <gmock/gmock.h>

#include "creating/route.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

// The same command with its route turned round, as a later release might have it.
const std::string with_reordered = "reordered() { '" SENDMORE_REORDERED_PROGRAM "' \"$@\"; }\n";
const std::string with_version_1 = "cp " SENDMORE_SOURCE_DIR "/tests/checkpoints/* .\n";

TEST(SavedRuns, ResumeAfterAFullDiskAndAKillInMidRun) {
  // A full disk stops the first run. The second is frozen as soon as it has added something, so
  // that the kill finds it unfinished.
  const Ran ran = shell(R"(
    job=(sendmore generate --theme planets --json --grade --limit 150 --output out --resume)
    "${job[@]}" --output whole
    (ulimit -f 20; "${job[@]}"; echo "full: $?")
    "${job[@]}" --threads 1 &
    while kill -STOP $! && [ $(stat -c %s out) -le 20480 ]; do kill -CONT $!; done
    kill -KILL $!; wait $!; echo "killed: $?"
    [ $(wc -l < out) -lt 150 ] && grep -c '"finished": false' out.checkpoint
    printf 'half a li' >> out
    "${job[@]}" && cmp out whole && echo same; ls out*)");
  EXPECT_EQ(ran.out, "full: 2\nkilled: 137\n1\nsame\nout\nout.checkpoint\n") << ran.err;
  EXPECT_THAT(ran.err, HasSubstr("cannot write out: File too large"));
}

TEST(SavedRuns, WaitsAMomentForAKilledRunToLetGoOfItsFile) {
  const Ran ran = shell(R"(
    exec 3> out; flock 3
    echo to go out | sendmore generate --words - --output out 3>&- &
    sleep 0.1; exec 3>&-
    wait $! && cat out)");
  EXPECT_EQ(ran.out, "to + go = out\n") << ran.err;
}

TEST(SavedRuns, RefusesToMixRunsOrLoseOne) {
  const Scratch folder;
  const auto refusal_of = [&](const std::string& script) {
    const Ran ran =
        shell(folder, "job='sendmore generate --words words --addends 2..30 -o out'; " + script);
    return ran.exit == 2 ? ran.err : "accepted";
  };
  folder.write("words", read_file(SENDMORE_SOURCE_DIR "/data/themes/animals.txt"));
  ASSERT_EQ(refusal_of("until [ -s out ]; do $job --resume --timeout 0.2; done; cp out kept"),
            "accepted");
  EXPECT_THAT(refusal_of("$job"), HasSubstr("holds an unfinished run; add --resume"));
  EXPECT_THAT(refusal_of("$job --resume --addends 2..4"),
              HasSubstr("--addends was 2..30, and is now 2..4"));
  EXPECT_THAT(refusal_of("$job --resume --base 9"),
              HasSubstr("--base was not given, and is now 9"));
  EXPECT_THAT(refusal_of("(cat words; echo DODOS) | $job --resume --words -"),
              HasSubstr("the words differ"));
  EXPECT_THAT(refusal_of("(echo ELEPHANT; cat words) | $job --resume --words -"),
              HasSubstr("the words differ"));
  EXPECT_THAT(refusal_of("flock out $job --resume"), HasSubstr("another run is writing to out"));
  EXPECT_THAT(refusal_of("$job -o words"), HasSubstr("would overwrite the words"));
  EXPECT_THAT(refusal_of("$job -o kept --resume"), HasSubstr("has no checkpoint"));
  EXPECT_EQ(read_file(folder.path() / "out"), read_file(folder.path() / "kept"));
  EXPECT_THAT(refusal_of("sed -i 1s/+/-/ out; $job --resume"),
              HasSubstr("was changed after its checkpoint"));
  for (const std::string number : {"-1", "1e300"}) {
    EXPECT_THAT(refusal_of("sed '/place/s/:.*/: " + number +
                           ",/' out.checkpoint > kept.checkpoint; $job -o kept --resume"),
                HasSubstr("is damaged"));
  }
  EXPECT_THAT(refusal_of("sed -i '/version/s/2/3/' out.checkpoint; $job --resume"),
              HasSubstr("format version 3"));
  EXPECT_THAT(refusal_of("echo '{' > out.checkpoint; $job --resume"), HasSubstr("is damaged"));
}

TEST(SavedRuns, NothingThatAUserWroteIsLost) {
  const Ran ran = shell(R"(
    job="sendmore generate --theme greek --addends 2 --output out"
    $job --resume; echo 'MY + OWN = LINE' >> out; cp out before
    $job --resume; echo again: $?
    $job; echo without --force: $?
    cmp out before && $job --force && ! grep -q OWN out && echo replaced
    echo notes > notes; sendmore generate --output notes; echo any file: $? $(cat notes)
    echo to go out > words; sendmore generate --words - -o words --force < words; echo words: $?
    echo TO+GO=OUT > p; ln -s p q; sendmore compare -f p --chart q; echo chart: $? $(cat p)
    for i in 1 2; do sendmore compare A+A=B --chart c > /dev/null || echo no new chart; done
    sendmore compare A+A=B --chart notes; echo chart: $? $(cat notes)
    long="sendmore generate --theme animals --addends 2..30 --output long --resume --timeout 0.1"
    $long; echo 'MY + OWN = LINE' >> long; $long; cat long.cut)");
  EXPECT_EQ(ran.out,
            "again: 0\nwithout --force: 2\nreplaced\nany file: 2 notes\nwords: 2\n"
            "chart: 2 TO+GO=OUT\nchart: 2 notes\nMY + OWN = LINE\n")
      << ran.err;
}

TEST(SavedRuns, DamageToAnyLineOfACheckpointIsRefused) {
  const Ran ran = shell(R"(
    job="sendmore generate --theme greek --addends 2..30 --output out --resume"
    for limit in 0.05 0.5 5; do [ -s out.checkpoint ] || $job --timeout $limit; done
    cp out.checkpoint good; cp out before
    for line in $(seq 2 $(($(wc -l < good) - 1))); do
      sed -E "${line}{s/false/true/;t;s/true/false/;t;s/([0-9])(,?)$/\11\2/;t;s/\"(,?)$/Z\"\1/;t;d}" good > out.checkpoint
      $job --timeout 5; echo $?
    done | sort -u; cmp out before)");
  EXPECT_EQ(ran.out, "2\n");
}

// These files are as the first release with checkpoints wrote them.
TEST(SavedRuns, Version1GoesOnUnderAnyOrdering) {
  const Ran ran = shell(with_reordered + R"(
    for program in sendmore reordered; do
      )" + with_version_1 +
                        R"(
      while read -r name options; do
        cp $name before
        # Nothing is taken from the place, so it can do no harm.
        sed -i '/"place"/s/:.*/: 99,/' $name.checkpoint
        $program generate $options --output $name --resume 2> told
        $program generate $options > fresh
        grep -q 'starts again and skips' told || echo $name is silent
        cmp -n $(wc -c < before) before $name || echo $name lost its lines
        [ $(sort -u $name | wc -l) = $(wc -l < fresh) -a $(wc -l < $name) = $(wc -l < fresh) ] || echo $name has a wrong count
        [[ $options = *--limit* ]] || cmp <(sort $name) <(sort fresh)
        [[ $program = sendmore ]] || ! cmp -s $name fresh || echo $name was not reordered
        echo $name
      done < jobs
    done)");
  const std::string names = "v1-all\nv1-sample\nv1-numbers\nv1-keyword\nv1-skeleton\nv1-graded\n";
  EXPECT_EQ(ran.out, names + names) << ran.err;
}

TEST(SavedRuns, Version1KeepsTheNumberWordsThatItHadForARegion) {
  const Ran ran = shell(with_version_1 + R"(
    options="generate --addends 2..9 --repeat-words"
    sendmore $options --numbers fr-CH --output v1-region --resume && grep -c soixantedix\" v1-region.checkpoint
    [ -s v1-region ] && cmp <(sort v1-region) <(sendmore $options --numbers fr | sort) && echo same)");
  EXPECT_EQ(ran.out, "1\nsame\n") << ran.err;
}

TEST(SavedRuns, ARunMayBeStoppedWhileItSkipsAndChangeOrderingTwice) {
  const Ran ran = shell(with_reordered + R"(
    options="generate --theme animals --addends 2..3 --phrase a --output out --resume --threads 1"
    for program in sendmore reordered reordered sendmore; do
      size=$(cat out | wc -c)
      for limit in 0.01 0.02 0.05 0.1 0.2 0.5 1 2 5 10; do
        $program $options --timeout $limit; [ $(wc -c < out) = $size ] || break
      done
    done
    grep -c '"finished": false' out.checkpoint
    reordered $options; sendmore $options --output whole
    cmp <(paste - - < out | sort) <(paste - - < whole | sort) && echo same)");
  EXPECT_EQ(ran.out, "1\nsame\n") << ran.err;
}

TEST(SavedRuns, ARunKeepsItsWordsWhenTheBuiltInOnesChange) {
  const Ran ran = shell(R"(
    echo '{"words": ["to", "go", "out"]}' > theme.json
    # On a busy machine the time may run out before the checkpoint is written.
    for try in {1..20}; do
      [ -e out.checkpoint ] || sendmore generate --theme greek --words-from theme.json --output out --timeout 1e-9
    done
    sendmore generate --theme greek --output out --resume; cat out
    sendmore generate --theme planets --output out --resume; echo $?
    sendmore generate --numbers en --max 80 --output en
    sendmore generate --numbers de --max 80 --words-from en.checkpoint | cmp - en && [ -s en ] && echo same)");
  EXPECT_EQ(ran.out, "to + go = out\n2\nsame\n") << ran.err;
}

// If this fails, the puzzles may come in another order. If so, give `creating::ordering` a new
// name, and put that and the new checksum here.
TEST(SavedRuns, TheOrderingHasANewNameWheneverItChanges) {
  const Ran ran = shell(with_version_1 + R"(
    while read -r name options; do sendmore generate $options; sendmore generate $options --shard 2/3; done < jobs | cksum)");
  EXPECT_EQ(std::string(creating::ordering()) + ": " + ran.out, "3: 4021876599 49966\n");
}

const std::string with_shards = R"(
    options="generate --theme greek --addends 2..4"
    sendmore $options > whole
    for i in 1 2 3; do sendmore $options --shard $i/3 --output part-$i 2> /dev/null; done
    )";

TEST(Join, PrintsTheShardsInOrder) {
  const Ran ran = shell(with_shards +
                        "sendmore join part-3 part-1 part-2 | cmp - whole && sendmore join part-* "
                        "| cmp - whole && wc -l < whole");
  EXPECT_GT(std::stoi(ran.out), 10) << ran.err;
}

TEST(Join, NamesWhatIsMissingOrUnfinishedAndPrintsNothing) {
  for (const auto& [script, fault] : std::vector<std::pair<std::string, std::string>>{
           {"rm part-2*", "shard 2 of 3 is missing"},
           {"rm part-[23]*", "shards 2 to 3 of 3 are missing"},
           {"rm part-3.checkpoint", "part-3 has no checkpoint"},
           {"rm part-2*; for try in {1..20}; do [ -e part-2.checkpoint ] || "
            "sendmore $options --shard 2/3 -o part-2 --timeout 1e-9; done",
            "part-2 is unfinished"},
           {"sendmore $options --shard 1/3 -o part-4", "part-4 repeats shard 1"},
           {"sendmore $options --shard 2/4 -o part-2 --force", "part-2 is one of 4 parts"},
           {"sendmore $options --shard 2/3 -o part-2 --force --theme planets", "the words differ"},
           {"echo more >> part-1", "part-1 was changed"},
       }) {
    const Ran ran = shell(with_shards + script + "; sendmore join part-*");
    EXPECT_EQ(ran.exit, 2) << script;
    EXPECT_EQ(ran.out, "") << script;
    EXPECT_THAT(ran.err, HasSubstr(fault));
  }
}

TEST(Join, ShardsOfTwoOrderingsAreRefusedUntilAllAreResumed) {
  const Ran ran = shell(with_reordered + with_shards + R"(
    reordered $options --shard 3/3 --output part-3 --resume
    reordered join part-* > joined; echo $?
    for i in 1 2; do reordered $options --shard $i/3 --output part-$i --resume; done
    [ $(cat part-? | wc -l) -gt $(wc -l < whole) ] && echo the parts overlap
    cmp <(reordered join part-* | sort) <(sort whole) && echo same)");
  EXPECT_EQ(ran.out, "2\nthe parts overlap\nsame\n");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("divide the work differently"), HasSubstr("--resume")));
}

TEST(Join, TakesShardsOfVersion1) {
  const Ran ran = shell(with_version_1 + R"(
    options="generate --theme greek --addends 2..4"
    cmp <(sendmore join v1-part-* | sort) <(sendmore $options | sort) && echo same)");
  EXPECT_EQ(ran.out, "same\n") << ran.err;
}

}  // namespace
}  // namespace sendmore::testing
