package org.dawnsmith.team.internal.git;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.team.internal.merge.Side;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileMergeTest {
  private Desk desk;

  @BeforeEach
  void create(@TempDir Path temp) {
    desk = Desk.create(temp);
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge", "diff3"})
  void eachSideOfATextHasWhatMergedByItselfAndTheDraftKeepsEditsByHand(String style) {
    desk.git("config", "merge.conflictStyle", style);
    desk.git("config", "core.autocrlf", "true");
    desk.diverge(
        () -> desk.write(Desk.SCRIPT, "A\r\nb\r\nc\r\nours\r\ne\r\nf\r\ng\r\n"),
        () -> desk.write(Desk.SCRIPT, "a\r\nb\r\nc\r\ntheirs\r\ne\r\nf\r\nG\r\n"));
    desk.merge("theirs");
    FileMerge file = conflicts().getFirst();
    desk.write(Desk.SCRIPT, desk.text(Desk.SCRIPT) + "by hand\r\n");

    assertEquals("A\r\nb\r\nc\r\nours\r\ne\r\nf\r\nG\r\nby hand\r\n", file.draft().raw());
    assertRefused(file::settle, "conflict markers");
    file.take(Side.THEIRS);

    assertEquals("A\r\nb\r\nc\r\ntheirs\r\ne\r\nf\r\nG\r\n", desk.text(Desk.SCRIPT));
    assertEquals(List.of(), conflicts());
    assertRefused(() -> file.take(Side.OURS), "no conflict any more");
  }

  @Test
  void anUnderlineIsNotTakenForAMarker() {
    desk.diverge(
        () -> desk.write("new.md", "Ours\n=======\ntext\n"), () -> desk.write("new.md", "no\n"));
    desk.merge("theirs");

    assertEquals("Ours\n=======\ntext\n", conflicts().getFirst().draft().raw());
  }

  @ParameterizedTest
  @CsvSource({"ISO-8859-1, 'is not UTF-8 text, from line 4'", "UTF-16, is UTF-16 text"})
  void aTextInAnotherEncodingIsTakenWholeAndNotMixedWithOurs(String charset, String cause) {
    byte[] theirs = "a\nb\nc\nZoë\ne\nf\ng\n".getBytes(Charset.forName(charset));
    desk.diverge(
        () -> desk.write(Desk.SCRIPT, "Chloë\nb\nc\nours\ne\nf\ng\n"),
        () -> Folders.write(desk.folder().resolve(Desk.SCRIPT), theirs));
    desk.merge("theirs");
    FileMerge file = conflicts().getFirst();

    assertEquals(Optional.of("their version " + cause), file.whyTextIsTakenWhole());
    file.take(Side.THEIRS);
    assertArrayEquals(theirs, file.onDisk().bytes());
  }

  @Test
  void aTextThatWasUtf16BeforeBothSidesChangedItSaysWhyItIsTakenWhole() {
    Folders.write(desk.folder().resolve(Desk.SCRIPT), "a\nb\n".getBytes(StandardCharsets.UTF_16));
    desk.commit();
    desk.diverge(
        () -> desk.write(Desk.SCRIPT, "ours\nb\n"), () -> desk.write(Desk.SCRIPT, "a\ntheirs\n"));
    desk.merge("theirs");

    assertEquals(
        Optional.of("the version that both began with is UTF-16 text"),
        conflicts().getFirst().whyTextIsTakenWhole());
  }

  @Test
  void deletedAndBinaryFilesAreSettledWhole() {
    desk.diverge(
        () -> {
          SafeFiles.LOCAL.delete(desk.folder().resolve(Desk.NOTES));
          desk.write(Desk.SCRIPT, "changed");
          desk.write("../art.bin", "\0ours");
        },
        () -> {
          SafeFiles.LOCAL.delete(desk.folder().resolve(Desk.SCRIPT));
          desk.write(Desk.NOTES, "rewritten");
          desk.write("../art.bin", "\0theirs");
          desk.git("add", "art.bin");
          desk.git("commit", "--message=Art");
        });
    desk.git("add", "art.bin");
    desk.git("commit", "--message=Art");
    desk.merge("theirs");

    assertEquals(
        List.of("added added", "deleted changed", "changed deleted"),
        conflicts().stream()
            .map(FileMerge::conflict)
            .map(file -> file.describe(Side.OURS) + " " + file.describe(Side.THEIRS))
            .toList());
    conflicts().forEach(file -> file.take(Side.THEIRS));
    new Committer(desk.project()).commitMerge("Merge", Desk.NONE);

    assertEquals("", desk.git("diff", "--name-only", "theirs", "HEAD"));
    assertEquals("", desk.status());
  }

  private List<FileMerge> conflicts() {
    GitProject project = desk.project();
    return FileConflict.in(project).stream().map(file -> new FileMerge(project, file)).toList();
  }
}
