package org.dawnsmith.team.internal.resolve;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.team.internal.merge.Facts;

/** Finds what in a project names a tag, and would so lose its meaning if the tag changed. */
record Referrers(Workspace workspace, Tag tag) {
  private static final int LARGEST_SCRIPT = 64 << 20;

  /** A clause for each referrer, and for each payload that cannot be read to tell. */
  List<String> in(Facts ours, Facts theirs) {
    var values = new LinkedHashSet<Object>();
    Stream.of(ours, theirs).forEach(facts -> facts.forEach((item, value) -> values.add(value)));
    return Stream.concat(values.stream().flatMap(value -> in(value).stream()), scripts())
        .distinct()
        .toList();
  }

  private Optional<String> in(Object value) {
    return switch (value) {
      case ObjectEdit edit when Objects.equals(edit.model(), tag) ->
          Optional.of(edit.key() + " shows " + tag);
      case ConfigBinding binding when tag.equals(binding.tag()) ->
          Optional.of("the setting " + Texts.quote(binding.key()) + " is bound in " + tag);
      case Change change ->
          inBytes("the byte delta of " + change.tag(), () -> workspace.bytesOf(change));
      case Asset asset when asset.entry() instanceof Asset.NativeEntry entry -> {
        String name = "the asset " + Texts.quote(asset.name());
        yield entry.reference() == tag.value()
            ? Optional.of(name + " is the partner of " + tag)
            : inBytes(name, () -> workspace.bytesOf(asset));
      }
      default -> Optional.empty();
    };
  }

  private Optional<String> inBytes(String name, Supplier<byte[]> content) {
    try {
      TagData data = TagData.wrap(tag, content.get());
      return IntStream.rangeClosed(0, data.length() - Integer.BYTES)
          .filter(at -> data.i32(at) == tag.value())
          .mapToObj(at -> name + " holds " + tag + " at 0x" + Numbers.shortHex(at))
          .findFirst();
    } catch (Refusal e) {
      return Optional.of(name + " may hold " + tag + " (" + e.getMessage() + ")");
    }
  }

  private Stream<String> scripts() {
    Path root = workspace.folder.root();
    Pattern spelled =
        Pattern.compile(
            tag + "|" + Integer.toUnsignedString(tag.value()), Pattern.CASE_INSENSITIVE);
    return Stream.of("scripts", "sdk")
        .map(root::resolve)
        .flatMap(Referrers::files)
        .filter(
            file ->
                spelled
                    .matcher(
                        new String(
                            SafeFiles.read(file, LARGEST_SCRIPT), StandardCharsets.ISO_8859_1))
                    .find())
        .map(
            file ->
                root.relativize(file).toString().replace(File.separatorChar, '/')
                    + " mentions "
                    + tag);
  }

  private static Stream<Path> files(Path path) {
    return SafeFiles.isPlainFolder(path)
        ? SafeFiles.list(path).stream().flatMap(Referrers::files)
        : Stream.of(path).filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS));
  }
}
