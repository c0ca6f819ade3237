package org.dawnsmith.authoring.internal.reading;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;

/**
 * The buffers, pictures and material libraries that a model names. What they hold ends up in a
 * published mod, so a downloaded model must not reach the user's other files: they come only from
 * the model's folder, with what is below it, and from a folder "textures" beside that.
 */
final class NamedFiles {
  private static final List<String> TEXTURE_FOLDERS = List.of("textures", "Textures");

  /** Merely asking about such a path can make Windows contact another machine. */
  private static final Pattern ELSEWHERE = Pattern.compile("(?s)(//|[A-Za-z][\\w+.-]+:).*");

  private final Path model;
  private final Path folder;
  private final List<Path> allowed;
  private final Map<Path, byte[]> contents = new HashMap<>();
  private long bytesRead;

  NamedFiles(Path model) {
    this.model = model;
    folder = SafeFiles.realPath(Objects.requireNonNull(model.toAbsolutePath().getParent()));
    allowed =
        Stream.concat(Stream.of(folder), TEXTURE_FOLDERS.stream().map(folder::resolveSibling))
            .toList();
  }

  /**
   * The file under its path or else, since exporters write the paths of the artist's machine, under
   * its bare name beside the model.
   */
  Optional<Path> find(String name) {
    String path = name.replace('\\', '/');
    String bare = path.substring(path.lastIndexOf('/') + 1);
    return Stream.concat(
            Stream.of(path, bare), TEXTURE_FOLDERS.stream().map(each -> each + "/" + bare))
        .filter(each -> !ELSEWHERE.matcher(each).matches())
        .flatMap(each -> allowedFile(each).stream())
        .findFirst();
  }

  /**
   * @param names the ways in which the file may be spelled, the likeliest first
   * @throws Refusal if there is none in an allowed place
   */
  byte[] read(String... names) {
    return read(
        Stream.of(names)
            .flatMap(name -> find(name).stream())
            .findFirst()
            .orElseThrow(
                () ->
                    Refusal.in(
                        model,
                        "it needs the file "
                            + Texts.quote(names[0])
                            + ", which is not in the model's folder; put it there, or export a .glb, which holds everything")));
  }

  byte[] read(Path file) {
    return contents.computeIfAbsent(
        file,
        key -> {
          byte[] bytes = SafeFiles.read(file, ModelLimits.LARGEST_FILE - bytesRead);
          bytesRead += bytes.length;
          return bytes;
        });
  }

  private Optional<Path> allowedFile(String path) {
    try {
      return Optional.of(folder.resolve(path).normalize())
          .map(SafeFiles::realPath)
          .filter(this::isAllowed)
          .filter(Files::isRegularFile);
    } catch (InvalidPathException notAName) {
      return Optional.empty();
    }
  }

  /** Hidden files are ruled out too, as the model may lie in the user's home folder. */
  private boolean isAllowed(Path file) {
    return allowed.stream()
        .filter(file::startsWith)
        .map(root -> "/" + root.relativize(file).toString().replace('\\', '/'))
        .anyMatch(inside -> !inside.contains("/."));
  }
}
